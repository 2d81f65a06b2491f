#include "ui/pages/learn/lesson.h"

#include <algorithm>

namespace eigenface::ui {

Lesson::Lesson(Document& document) : document_(document) {
  setLayout(rows_);
  add_control_row();
  notice_->setAlignment(Qt::AlignCenter);
  waiting_->layout()->setAlignment(retry_, Qt::AlignCenter);
  on_click(retry_, this, [this] {
    std::erase_if(studies_, [](const auto& named_study) { return !named_study.second.result; });
    redraw();
  });
  connect(&document, &Document::changed, this, [this](Changes changes) {
    if (changes.testFlag(Change::Faces)) studies_.clear();
    if (isVisible()) redraw();
  });
}

void Lesson::show_step(int step, bool asking) {
  const bool same_step = std::exchange(step_, step) == step;
  const bool same_phase = std::exchange(asking_, asking) == asking;
  if (same_step && !same_phase && !asking && guess_slider_) {
    guessed_step_ = step;
    guess_ = guess_slider_->value();
  }
  if (!same_step || !same_phase) enter_step();
  // First the hiding, so that the lesson never asks for the room of two steps.
  for (const bool shown : {false, true}) {
    for (const auto& [widget, steps] : parts_) {
      if (shown == (steps.empty() || std::ranges::count(steps, step) > 0))
        widget->setVisible(shown);
    }
  }
  redraw();
}

void Lesson::redraw() {
  notice_->clear();
  values_ = present();
  const bool ready = notice().isEmpty();
  waiting_->setHidden(ready);
  pictures_->setHidden(!ready);
  if (ready && !unrestored_.isEmpty()) return set_controls(std::exchange(unrestored_, {}));
  emit values_changed();
}

std::optional<double> Lesson::guess() const {
  if (asking_ || step_ != guessed_step_) return {};
  return guess_;
}

QImage Lesson::picture() const {
  QImage image(2 * pictures_->size(), QImage::Format_RGB32);
  image.setDevicePixelRatio(2);
  image.fill(colours().surface);
  pictures_->render(&image, {}, {}, QWidget::DrawChildren);
  return image;
}

void Lesson::say(const QString& words) {
  notice_->setText(words);
  retry_->hide();
}

Lesson::Outcome Lesson::result_of(const QString& name,
                                  const std::function<Outcome(const Job&)>& work,
                                  const QVariantList& inputs, bool announced) {
  Study& made = studies_.try_emplace(name, document_.tasks()).first->second;
  if (made.inputs != inputs && !made.task.is_running()) {
    made.inputs = inputs;
    made.problem.clear();
    const auto finish = [this, &made](const Outcome& result) {
      made.result = result;
      made.fresh = true;
      redraw();
    };
    made.task.on_failure = [&made](const QString& why) { made.problem = why; };
    made.task.on_stopped = [finish] { finish(nullptr); };
    made.task.start(announced ? tr("Preparing the lesson") : QString(), work, finish);
  }
  if (made.result) return made.result;
  const bool working = made.task.is_running() || document_.is_training();
  say(working ? tr("Working…") : made.problem.isEmpty() ? tr("Cancelled.") : made.problem);
  retry_->setHidden(working || !made.problem.isEmpty());
  return nullptr;
}

std::function<FaceSet(const Job&)> Lesson::sampler(lessons::SampleLimits limits) const {
  if (!document_.model()) return [](const Job&) { return FaceSet{}; };
  return [faces = document_.project().faces, recipe = document_.model()->recipe,
          limits](const Job& job) { return lessons::sample_of(faces, recipe, limits, job); };
}

}  // namespace eigenface::ui
