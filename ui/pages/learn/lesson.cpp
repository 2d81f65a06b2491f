#include "ui/pages/learn/lesson.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSlider>
#include <algorithm>

#include "ui/widgets/controls.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

Lesson::Lesson(Document& document, const QString& name)
    : document_(document),
      pictures_(new QWidget),
      columns_(new QHBoxLayout(pictures_)),
      rows_(new QVBoxLayout(this)),
      waiting_(new QWidget),
      notice_(make_paragraph({}, TextRole::Muted)),
      retry_(make_button("retry", tr("Try again"))) {
  setObjectName(name);
  notice_->setObjectName("notice");
  notice_->setAlignment(Qt::AlignCenter);
  auto* message = new QVBoxLayout(waiting_);
  message->addStretch();
  message->addWidget(notice_);
  message->addWidget(retry_, 0, Qt::AlignCenter);
  message->addStretch();
  columns_->setContentsMargins({});
  columns_->setSpacing(kGap);
  // The pictures take the room that there is, and never ask the window for more.
  pictures_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

  rows_->setContentsMargins({});
  rows_->addWidget(pictures_, 1);
  rows_->addWidget(waiting_, 1);
  add_control_row();
  connect(retry_, &QPushButton::clicked, this, [this] {
    *cancelled_ = true;
    redraw();
  });
}

void Lesson::show_step(int step) {
  step_ = step;
  for (const auto& [widget, steps] : parts_) {
    if (std::ranges::count(steps, step) == 0) widget->hide();
  }
  for (const auto& [widget, steps] : parts_) {
    if (std::ranges::count(steps, step) > 0) widget->show();
  }
  redraw();
}

void Lesson::redraw() {
  if (pending_) react(std::exchange(pending_, {}));
  notice_->clear();
  values_ = present();
  const bool ready = notice_->text().isEmpty();
  waiting_->setHidden(ready);
  pictures_->setHidden(!ready);
  emit values_changed();
}

void Lesson::say(const QString& words) {
  notice_->setText(words);
  retry_->hide();
}

void Lesson::wait_for(const Task& task, const QString& problem, bool& expired) {
  const bool working = task.is_running() || document_.is_training();
  say(working ? tr("Working…") : problem.isEmpty() ? tr("Cancelled.") : problem);
  retry_->setHidden(working || !problem.isEmpty());
  cancelled_ = &expired;
}

Lesson::Sampler Lesson::sampler(FaceSet faces, lessons::SampleLimits limits) const {
  if (!document_.model()) return [](const Job&) { return FaceSet{}; };
  return [faces = std::move(faces), recipe = document_.model()->recipe, limits](const Job& job) {
    return lessons::sample_of(faces, recipe, limits, job);
  };
}

Lesson::Sampler Lesson::all_faces(lessons::SampleLimits limits) const {
  return sampler(document_.project().faces, limits);
}

Lesson::Sampler Lesson::training_faces(lessons::SampleLimits limits) const {
  return sampler(lessons::without_held_out(document_.project().faces), limits);
}

void Lesson::add_column(Steps steps, int stretch, const std::vector<QWidget*>& widgets) {
  auto* holder = in_steps(std::move(steps), new QWidget);
  holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  auto* column = new QVBoxLayout(holder);
  column->setContentsMargins({});
  for (QWidget* widget : widgets) {
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addWidget(widget, 1);
  }
  columns_->addWidget(holder, stretch);
}

void Lesson::add_control_row() {
  controls_ = new QHBoxLayout;
  controls_->setSpacing(2 * kGap);
  controls_->addStretch();
  rows_->addLayout(controls_);
}

void Lesson::add_control(Steps steps, QWidget* control, int stretch) {
  // A click leaves the focus where it is, so the arrow keys go on turning the steps.
  control->setFocusPolicy(Qt::TabFocus);
  controls_->insertWidget(controls_->count() - 1, in_steps(std::move(steps), control), stretch);
}

LabelledSlider* Lesson::add_slider(const QString& name, Steps steps, LabelledSlider* slider) {
  slider->setObjectName(name);
  slider->slider()->setFocusPolicy(Qt::TabFocus);
  add_control(std::move(steps), slider, 1);
  connect(slider, &LabelledSlider::moved, this, &Lesson::redraw);
  return slider;
}

QCheckBox* Lesson::add_switch(const QString& name, Steps steps, const QString& text, bool on) {
  auto* box = new QCheckBox(text);
  box->setObjectName(name);
  box->setChecked(on);
  add_control(std::move(steps), box);
  connect(box, &QCheckBox::clicked, this, &Lesson::redraw);
  return box;
}

void Lesson::add_button(const QString& name, Steps steps, const QString& text,
                        std::function<void()> act) {
  QPushButton* button = make_button(name, text);
  add_control(std::move(steps), button);
  connect(button, &QPushButton::clicked, this, [this, act = std::move(act)] {
    act();
    redraw();
  });
}

}  // namespace eigenface::ui
