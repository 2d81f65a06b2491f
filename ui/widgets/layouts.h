#pragma once

#include <QBoxLayout>
#include <QWidget>
#include <initializer_list>

namespace eigenface::ui {

/// Empty room in a row or a column.
struct Stretch {
  int share = 0;
};

/// What stands in a row or a column, and its share of the spare room: `label`, or `{plot, 1}`.
struct Place {
  // NOLINTBEGIN(google-explicit-constructor)
  Place(QWidget* item, int stretch = 0) : widget(item), share(stretch) {}
  Place(QLayout* item, int stretch = 0) : layout(item), share(stretch) {}
  Place(Stretch room) : share(room.share) {}
  // NOLINTEND(google-explicit-constructor)

  QWidget* widget = nullptr;
  QLayout* layout = nullptr;
  int share;
};
using Places = std::initializer_list<Place>;

QBoxLayout* add_all(QBoxLayout* box, Places places);

/// These have no margins. Without a `spacing` they take that of the layout around them.
QBoxLayout* make_row(Places places, int spacing = -1);
QBoxLayout* make_column(Places places, int spacing = -1);

/// A plain widget round a layout, so that all of it can be hidden at once.
QWidget* make_panel(QLayout* layout);

/// Takes its share of the room whatever it holds, so that nothing jumps when that changes.
template <typename Widget>
Widget* squeezable(Widget* widget) {
  widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  return widget;
}

}  // namespace eigenface::ui
