#include "ui/widgets/layouts.h"

namespace eigenface::ui {

namespace {

QBoxLayout* without_margins(QBoxLayout* box, int spacing) {
  box->setContentsMargins({});
  box->setSpacing(spacing);
  return box;
}

}  // namespace

QBoxLayout* add_all(QBoxLayout* box, Places places) {
  for (const Place& place : places) {
    if (place.widget) {
      box->addWidget(place.widget, place.share);
    } else if (place.layout) {
      box->addLayout(place.layout, place.share);
    } else {
      box->addStretch(place.share);
    }
  }
  return box;
}

QBoxLayout* make_row(Places places, int spacing) {
  return add_all(without_margins(new QHBoxLayout, spacing), places);
}

QBoxLayout* make_column(Places places, int spacing) {
  return add_all(without_margins(new QVBoxLayout, spacing), places);
}

QWidget* make_panel(QLayout* layout) {
  auto* panel = new QWidget;
  panel->setLayout(layout);
  return panel;
}

}  // namespace eigenface::ui
