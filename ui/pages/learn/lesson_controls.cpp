#include <QCheckBox>
#include <algorithm>

#include "ui/pages/learn/lesson.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

void Lesson::add_part(const QString& name, QWidget* widget) {
  parts_[name] = named(name, widget);
  widget->setParent(this);
  widget->hide();
}

void Lesson::rearrange(const std::vector<Placed>& before) {
  // First the hiding, so that the lesson never asks for the room of two steps.
  for (const Placed& old : before) {
    if (std::ranges::count(placed_, old.part, &Placed::part) == 0) old.part->hide();
  }
  std::map<QBoxLayout*, int> filled;
  for (const auto& [widget, line, share] : placed_) {
    const int position = filled[line]++;
    line->insertWidget(position, widget, share);
    if (position > 0) setTabOrder(line->itemAt(position - 1)->widget(), widget);
    widget->show();
  }
}

Sketch* Lesson::sketch(int share, const QString& title) {
  auto* next = next_picture<Sketch>("sketch", share);
  next->setAccessibleName(title);
  return next;
}

void Lesson::show_image(int share, const QString& title, const QImage& image,
                        const QString& caption) {
  auto* view = next_picture<PictureView>("image", share);
  view->setAccessibleName(title);
  view->set_image(image);
  view->set_caption(caption.isEmpty() ? title : caption);
}

double Lesson::slider(const QString& name, const QString& label, const Range& range,
                      const Moved& moved) {
  if (!parts_.contains(name)) {
    auto* made = new LabelledSlider(label, range.low, range.high, range.step, range.format);
    connect(add_control(name, made), &LabelledSlider::moved, this, [this, name, moved](double to) {
      if (moved) moved(to);
      setting(name) = to;
      redraw();
    });
  }
  setting(name) = std::clamp(settings_.value(name, range.start), range.low, range.high);
  auto* shown = static_cast<LabelledSlider*>(parts_[name]);
  shown->set_range(range.low, range.high);
  shown->set_value(setting(name));
  place_control(1, shown);
  return setting(name);
}

int Lesson::choose(const QString& name, const QString& label, int count, const Moved& moved) {
  return qRound(slider(name, label, {1, 1.0 * count}, moved)) - 1;
}

bool Lesson::toggle(const QString& name, const QString& text, bool start) {
  if (!parts_.contains(name)) {
    on_click(add_control(name, new QCheckBox(text)), this, [this, name](bool on) {
      setting(name) = on;
      redraw();
    });
  }
  auto* box = static_cast<QCheckBox*>(parts_[name]);
  box->setChecked(settings_.value(name, start) != 0);
  place_control(0, box);
  return box->isChecked();
}

void Lesson::button(const QString& name, const QString& text, const std::function<void()>& act) {
  if (!parts_.contains(name))
    on_click(on_click(add_control(name, make_button(name, text)), this, act), this,
             &Lesson::redraw);
  place_control(0, parts_[name]);
}

QList<LabelledSlider*> Lesson::placed_sliders() const {
  QList<LabelledSlider*> sliders;
  for (const Placed& placed : placed_) {
    if (auto* found = qobject_cast<LabelledSlider*>(placed.part)) sliders << found;
  }
  return sliders;
}

void Lesson::nudge(int direction) {
  QSlider* chosen = nullptr;
  for (const LabelledSlider* control : placed_sliders()) {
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
  QVariantMap state{{"settings", QVariant::fromValue(settings_)},
                    {"guesses", QVariant::fromValue(guesses_)},
                    {"step", QVariantList{step_, asking_}},
                    {"own", own_state()}};
  for (const auto& [name, widget] : parts_) state[name] = widget->property("state");
  return state;
}

void Lesson::restore(const QVariantMap& state) {
  if (state["own"].isValid()) set_own_state(state["own"]);
  unrestored_ = state;
}

void Lesson::set_controls(const QVariantMap& state) {
  guesses_ = state["guesses"].value<QMap<int, double>>();
  settings_ = state["settings"].value<QMap<QString, double>>();
  for (const auto& [name, widget] : parts_) {
    if (state[name].isValid()) widget->setProperty("state", state[name]);
  }
  if (state["step"].toList() != QVariantList{step_, asking_}) restart_step();
  redraw();
}

}  // namespace eigenface::ui
