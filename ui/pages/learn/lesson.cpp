#include "ui/pages/learn/lesson.h"

namespace eigenface::ui {

Lesson::Lesson(Document& document, QStringList lasting)
    : document_(document), lasting_(std::move(lasting)) {
  setLayout(make_column({{pictures_, 1}, {waiting_, 1}, controls_, lower_controls_}));
  notice_->setAlignment(Qt::AlignCenter);
  waiting_->layout()->setAlignment(retry_, Qt::AlignCenter);
  on_click(retry_, this, [this] {
    std::erase_if(computations_, [](const auto& named) { return !named.second.result; });
    redraw();
  });
  connect(&document, &Document::changed, this, [this](Changes changes) {
    if (changes.testFlag(Change::Opened) && faces_) restart_step();
    if (changes.testFlag(Change::Faces)) {
      computations_.clear();
      faces_.reset();
    }
    if (isVisible()) redraw();
  });
}

void Lesson::show_step(int step, bool asking) {
  const bool same_step = std::exchange(step_, step) == step;
  const bool same_phase = std::exchange(asking_, asking) == asking;
  if (same_step && !same_phase && !asking && !placed_sliders().isEmpty())
    guesses_[step] = placed_sliders().front()->value();
  if (!same_step || !same_phase) restart_step();
  redraw();
}

void Lesson::restart_step() {
  settings_.removeIf([this](const auto& control) { return !lasting_.contains(control.key()); });
  enter_step();
}

void Lesson::redraw() {
  notice_->clear();
  picture_line_ = columns_;
  control_line_ = controls_;
  const std::vector<Placed> before = std::exchange(placed_, {});
  values_ = present();
  if (placed_ != before) rearrange(before);
  const bool ready = notice().isEmpty();
  waiting_->setHidden(ready);
  pictures_->setHidden(!ready);
  if (ready && !unrestored_.isEmpty()) return set_controls(std::exchange(unrestored_, {}));
  emit values_changed();
}

std::optional<double> Lesson::guess() const {
  if (asking_ || !guesses_.contains(step_)) return {};
  return guesses_[step_];
}

QImage Lesson::picture() const {
  QImage image(2 * pictures_->size(), QImage::Format_RGB32);
  image.setDevicePixelRatio(2);
  image.fill(colours().surface);
  pictures_->render(&image, {}, {}, QWidget::DrawChildren);
  return image;
}

Lesson::Outcome Lesson::result_of(const QString& name,
                                  const std::function<Outcome(const Job&)>& work,
                                  const QVariantList& inputs, bool announced) {
  Computation& made = computations_.try_emplace(name, document_.tasks()).first->second;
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
  notice_->setText(working                  ? tr("Working…")
                   : made.problem.isEmpty() ? tr("Cancelled.")
                                            : made.problem);
  retry_->setHidden(working || !made.problem.isEmpty());
  return nullptr;
}

std::function<FaceSet(const Job&)> Lesson::sampler(lessons::SampleLimits limits) {
  if (!document_.model()) return [](const Job&) { return FaceSet{}; };
  if (!faces_) faces_ = std::make_shared<const FaceSet>(document_.project().faces);
  return [faces = faces_, recipe = document_.model()->recipe, limits](const Job& job) {
    return lessons::sample_of(*faces, recipe, limits, job);
  };
}

}  // namespace eigenface::ui
