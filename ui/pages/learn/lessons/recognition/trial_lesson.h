#pragma once

#include "core/lessons/robustness_trial.h"
#include "ui/pages/learn/lesson.h"

namespace eigenface::ui {

/// A lesson with steps that name the same probes twice, before and after one change.
class TrialLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::TrialLesson)

 public:
  using Lesson::Lesson;

 protected:
  std::shared_ptr<const lessons::Trial> trial(lessons::Repair repair);
  /// Shows the two answers for one probe, and the scores for all. It adds sliders for the probe,
  /// and for the side light, which opens at that of the `disturbance`.
  LiveValues present_trial(lessons::Repair repair, lessons::Disturbance disturbance);

 private:
  void enter_step() override { forget("round"); }
};

}  // namespace eigenface::ui
