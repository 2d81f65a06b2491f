#pragma once

#include "core/lessons/robustness_trial.h"
#include "ui/pages/learn/lesson.h"

namespace eigenface::ui {

/// A lesson with steps that name the same probes twice, before and after one change.
class TrialLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::TrialLesson)

 protected:
  /// These steps show the two answers for one probe, and the scores for all.
  TrialLesson(Document& document, const Steps& steps) : Lesson(document), trial_steps_(steps) {}

  void add_lamp_and_probe();
  /// For `enter_step`. The step will open on a probe whose answer changes.
  void begin_trial(lessons::Repair repair, double side_light);

  std::shared_ptr<const lessons::Trial> trial();
  /// The side light is the slider's.
  LiveValues present_trial(lessons::Disturbance disturbance);

 private:
  lessons::Repair repair_ = lessons::Repair::None;
  bool wants_telling_probe_ = false;
  Steps trial_steps_;
  FaceSheet* before_ = add_picture(trial_steps_, 3, new FaceSheet);
  FaceSheet* after_ = add_picture(trial_steps_, 3, new FaceSheet);
  BarList* scores_ = add_picture(trial_steps_, 2, new BarList(tr("Probes named rightly")));
  LabelledSlider* lamp_ = nullptr;
  LabelledSlider* probe_ = nullptr;
};

}  // namespace eigenface::ui
