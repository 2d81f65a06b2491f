#include "ui/widgets/control_state.h"

#include <QAbstractItemView>
#include <QComboBox>

#include "ui/widgets/labelled_slider.h"

namespace eigenface::ui {

namespace {

/// Of spin boxes and sliders, tabs and lists, buttons, and fields. Null if it has none of them.
const char* state_property(const QWidget& control) {
  for (const char* name : {"value", "currentIndex", "checked", "text"}) {
    if (control.property(name).isValid()) return name;
  }
  return nullptr;
}

}  // namespace

QVariant state_of(const QWidget* control) {
  if (const auto* labelled = qobject_cast<const LabelledSlider*>(control))
    return state_of(labelled->focusProxy());
  if (const auto* view = qobject_cast<const QAbstractItemView*>(control))
    return view->currentIndex().row();
  const char* name = control ? state_property(*control) : nullptr;
  return name ? control->property(name) : QVariant();
}

void set_state(QWidget* control, const QVariant& state) {
  if (!control || !state.isValid() || state == state_of(control)) return;
  if (qobject_cast<LabelledSlider*>(control)) return set_state(control->focusProxy(), state);
  if (auto* view = qobject_cast<QAbstractItemView*>(control)) {
    const QModelIndex index = view->model()->index(state.toInt(), 0);
    if (index.isValid()) view->setCurrentIndex(index);
  } else if (auto* list = qobject_cast<QComboBox*>(control)) {
    if (state.toInt() < 0 || state.toInt() >= list->count()) return;
    list->setCurrentIndex(state.toInt());
    emit list->activated(state.toInt());
  } else {
    control->setProperty(state_property(*control), state);
  }
}

}  // namespace eigenface::ui
