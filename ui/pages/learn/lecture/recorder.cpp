#include "ui/pages/learn/lecture/recorder.h"

#include <QApplication>
#include <QEventLoop>
#include <utility>

#include "ui/document/text.h"
#include "ui/pages/learn/lecture/lesson_player.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

LectureRecorder::LectureRecorder(const LecturePlan& plan, Project project,
                                 const QVariantMap& controls)
    : lecture_{plan.title.isEmpty() ? tr("Principal component analysis") : plan.title,
               credit_of(project.faces)} {
  if (colours().dark || qApp->styleSheet().isEmpty()) {
    restore_look_ = [font = qApp->font(), palette = qApp->palette(), sheet = qApp->styleSheet()] {
      QApplication::setFont(font);
      QApplication::setPalette(palette);
      qApp->setStyleSheet(sheet);
    };
    apply_theme({Scheme::Light});
  }
  document_.reset(std::move(project));
  player_ = std::make_unique<LessonPlayer>(document_, plan);
  player_->restore_lessons(controls);
  player_->go_to(0, false);
  // Small, with large text, since it is reduced to fit beside the prose.
  player_->setStyleSheet("QWidget { font-size: 11pt; }");
  player_->setFixedSize(720, 390);
  player_->setAttribute(Qt::WA_DontShowOnScreen);
  player_->setAttribute(Qt::WA_QuitOnClose, false);
  player_->show();
  timer_.callOnTimeout(this, &LectureRecorder::go_on);
  timer_.start(5);
}

LectureRecorder::~LectureRecorder() { restore_look_(); }

void LectureRecorder::go_on() {
  // Twice in a row, since a result is laid out and plotted only after it has arrived.
  const bool idle = document_.tasks().is_idle();
  if (!std::exchange(was_idle_, idle) || !idle) return;
  was_idle_ = false;
  Slide slide{player_->words()};
  if (const Lesson* lesson = player_->lesson()) {
    slide.notice = lesson->notice();
    slide.cloud = lesson->cloud();
    if (slide.notice.isEmpty()) slide.picture = lesson->picture();
  } else {
    slide.picture = slide_picture(player_->plan().items[player_->slide()]);
  }
  lecture_.slides.push_back(std::move(slide));
  const int done = player_->slide() + 1;
  emit progressed(done, player_->slide_count());
  if (done < player_->slide_count()) return player_->go_to(done, false);
  timer_.stop();
  emit finished(lecture_);
}

Lecture record_lecture(const LecturePlan& plan, Project project) {
  LectureRecorder recorder(plan, std::move(project));
  QEventLoop loop;
  Lecture recorded;
  QObject::connect(&recorder, &LectureRecorder::finished, &loop, [&](const Lecture& lecture) {
    recorded = lecture;
    loop.quit();
  });
  loop.exec();
  return recorded;
}

}  // namespace eigenface::ui
