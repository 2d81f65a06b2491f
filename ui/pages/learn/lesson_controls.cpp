#include <algorithm>

#include "ui/pages/learn/lesson.h"
#include "ui/widgets/control_state.h"

namespace eigenface::ui {

void Lesson::add_pictures(const Steps& steps, int share, QWidget* upper, const Steps& lower_steps,
                          QWidget* lower) {
  parts_.emplace_back(lower, lower_steps);
  add_picture(steps, share,
              make_panel(make_column({{squeezable(upper), 1}, {squeezable(lower), 1}})));
}

void Lesson::add_control_row() {
  controls_ = make_row({Stretch{}}, 2 * kGap);
  rows_->addLayout(controls_);
}

void Lesson::add_control(const Steps& steps, QWidget* control, int share) {
  // A click leaves the focus where it is, so the arrow keys go on turning the steps.
  control->setFocusPolicy(Qt::TabFocus);
  controls_->insertWidget(controls_->count() - 1, control, share);
  parts_.emplace_back(control, steps);
}

LabelledSlider* Lesson::add_slider(const QString& name, const Steps& steps, const QString& label,
                                   const Range& range, const std::function<void(double)>& moved) {
  auto* slider = new LabelledSlider(label, range.low, range.high, range.step, range.format);
  slider->set_value(range.start);
  add_control(steps, named(name, slider), 1);
  if (moved) connect(slider, &LabelledSlider::moved, this, moved);
  connect(slider, &LabelledSlider::moved, this, &Lesson::redraw);
  return slider;
}

QCheckBox* Lesson::add_switch(const QString& name, const Steps& steps, const QString& text,
                              bool on) {
  auto* box = named(name, new QCheckBox(text));
  box->setChecked(on);
  add_control(steps, box);
  return on_click(box, this, &Lesson::redraw);
}

void Lesson::add_button(const QString& name, const Steps& steps, const QString& text,
                        const std::function<void()>& act) {
  QPushButton* button = on_click(make_button(name, text), this, act);
  add_control(steps, on_click(button, this, &Lesson::redraw));
}

void Lesson::nudge(int direction) {
  QSlider* chosen = nullptr;
  for (const auto& [widget, steps] : parts_) {
    const auto* control = qobject_cast<LabelledSlider*>(widget);
    if (!control || !control->isVisible() || !control->isEnabled()) continue;
    if (!chosen || control->slider()->hasFocus()) chosen = control->slider();
  }
  if (!chosen) {
    const auto boxes = findChildren<QCheckBox*>();
    const auto box = std::ranges::find_if(boxes, &QWidget::isVisible);
    if (box != boxes.end()) (*box)->click();
    return;
  }
  const int stride = std::max(1, (chosen->maximum() - chosen->minimum()) / 36);
  chosen->setValue(chosen->value() + direction * stride);
}

QVariantMap Lesson::state() const {
  if (!unrestored_.isEmpty()) return unrestored_;
  QVariantMap state{{"guessed_step", guessed_step_}, {"guessed", guess_}, {"own", own_state()}};
  for (const auto& [widget, steps] : parts_) {
    if (widget->objectName().isEmpty()) continue;
    const auto* slider = qobject_cast<const LabelledSlider*>(widget);
    // One whose pictures were never made has no range yet, and so nothing to remember.
    const bool has_range = slider && slider->slider()->maximum() > slider->slider()->minimum();
    const bool is_control = has_range || qobject_cast<const QCheckBox*>(widget);
    state[widget->objectName()] = is_control ? state_of(widget) : widget->property("state");
  }
  return state;
}

void Lesson::restore(const QVariantMap& state) {
  if (state["own"].isValid()) set_own_state(state["own"]);
  unrestored_ = state;
}

void Lesson::set_controls(const QVariantMap& state) {
  guessed_step_ = state["guessed_step"].toInt();
  guess_ = state["guessed"].toDouble();
  // The pictures come last, since a slider may move them.
  for (const auto& [control, steps] : parts_) {
    if (!control->property("state").isValid()) set_state(control, state[control->objectName()]);
  }
  for (const auto& [picture, steps] : parts_) {
    const QVariant value = state[picture->objectName()];
    if (value.isValid() && picture->property("state").isValid())
      picture->setProperty("state", value);
  }
  redraw();
}

}  // namespace eigenface::ui
