#pragma once

#include <QCoreApplication>
#include <memory>
#include <optional>
#include <vector>

#include "core/lessons/face_map.h"
#include "core/lessons/robustness_trial.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/bar_list.h"
#include "ui/pages/learn/parts/face_sheet.h"
#include "ui/pages/learn/parts/marked_picture.h"

namespace eigenface::ui {

/// Where it fails. The face map is in failures_map.cpp.
class FailuresLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::FailuresLesson)

 public:
  explicit FailuresLesson(Document& document);

  bool take_file(const QString& path) override;

 private:
  enum Step { Move, Relight, Repairs, Map };

  /// A model for each of the first few repairs; none where the face finder left nothing to train.
  struct RobustnessTrial {
    lessons::LessonSplit split;
    std::vector<std::optional<Model>> models{};
  };
  /// Every probe, disturbed, before each model.
  struct Round {
    std::shared_ptr<const RobustnessTrial> trial;
    lessons::Disturbance disturbance;
    std::vector<std::vector<std::optional<lessons::Attempt>>> attempts{};
  };
  /// The same trial, run for the textbook alone and for all the repairs, which take longer.
  struct Trial {
    Trial(Document& document, int count) : repairs(count), trial(document), round(document) {}
    int repairs;
    Lazy<RobustnessTrial> trial;
    Lazy<Round> round;
    std::shared_ptr<const RobustnessTrial> last;
  };

  void react(Changes changes) override;
  LiveValues present() override;
  void disturb();
  std::shared_ptr<const Round> run(Trial& trial);
  LiveValues present_textbook(const Round& round, int probe);
  LiveValues present_repairs(const Round& round, int probe);
  LiveValues present_map();
  void show_scores(const Round& round);
  static QString repair_name(int repair);

  int last_step_ = Move;
  Trial textbook_{document(), 1};
  Trial repaired_{document(), 4};
  Lazy<lessons::FaceMap> map_{document()};
  std::shared_ptr<const lessons::FaceMap> shown_map_;
  std::shared_ptr<const GreyImage> photo_;  ///< Null until the user opens one.
  Task reading_{document().tasks()};

  FaceSheet* sheet_ = new FaceSheet;

  BarList* distances_ = new BarList(tr("Distance to the nearest"));
  BarList* scores_ = new BarList(tr("Probes named rightly"));
  MarkedPicture* photo_view_ = new MarkedPicture(tr("The photo"));
  MarkedPicture* map_view_ = new MarkedPicture(tr("The face map"));
  LabelledSlider* probe_ = new LabelledSlider(tr("Probe"), 1, 1, 1);
  LabelledSlider* shift_;
  LabelledSlider* turn_;
  LabelledSlider* scale_;
  LabelledSlider* lamp_;
  LabelledSlider* height_;
};

}  // namespace eigenface::ui
