#pragma once

#include <QObject>
#include <QTimer>
#include <QVariantMap>
#include <functional>
#include <memory>

#include "ui/document/document.h"
#include "ui/pages/learn/lecture/lecture.h"
#include "ui/pages/learn/lecture/plan.h"

namespace eigenface::ui {

class LessonPlayer;

/// Plays a plan off the screen, with every step as it opens, and keeps what it shows. Meanwhile the
/// window goes on working, in light colours, which are those for paper. Deleting it cancels it.
class LectureRecorder : public QObject {
  Q_OBJECT

 public:
  /// The pictures show no faces but those of `project`, which is trained if it has no model.
  /// `controls` holds a `Lesson::state` for each lesson that should not begin afresh.
  LectureRecorder(const LecturePlan& plan, Project project, const QVariantMap& controls = {});
  ~LectureRecorder() override;

 signals:
  void progressed(int slides_done, int slides);
  void finished(const eigenface::ui::Lecture& lecture);

 private:
  void go_on();

  Document document_;
  std::function<void()> restore_look_ = [] {};
  std::unique_ptr<LessonPlayer> player_;
  Lecture lecture_;
  QTimer timer_;
  bool was_idle_ = false;
};

/// The same, waiting in an event loop of its own.
Lecture record_lecture(const LecturePlan& plan, Project project);

}  // namespace eigenface::ui
