#include "ui/pages/learn/course/handout_writer.h"

#include <QApplication>
#include <utility>

#include "core/base/files.h"
#include "ui/document/text.h"
#include "ui/pages/learn/course/handout_pages.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

HandoutWriter::HandoutWriter(Document& document, const QVariantMap& state, QString path)
    : document_(document), path_(std::move(path)) {
  if (colours().dark) {
    dark_look_ = {QApplication::palette(), QApplication::font(), qApp->styleSheet()};
    apply_theme({Scheme::Light});
  }
  pages_ = std::make_unique<HandoutPages>(credit_of(document.project().faces));
  player_ = std::make_unique<LessonPlayer>(document, state["course"].toStringList());
  player_->restore(state);
  player_->go_to(0, 0, false);
  // Small, with large text, since it is reduced to fit beside the prose.
  player_->setStyleSheet("QWidget { font-size: 11pt; }");
  player_->setFixedSize(720, 370);
  player_->setAttribute(Qt::WA_DontShowOnScreen);
  player_->setAttribute(Qt::WA_QuitOnClose, false);
  player_->show();
  timer_.callOnTimeout(this, &HandoutWriter::go_on);
  timer_.start(5);
}

HandoutWriter::~HandoutWriter() {
  if (!dark_look_) return;
  QApplication::setFont(dark_look_->font);
  QApplication::setPalette(dark_look_->palette);
  qApp->setStyleSheet(dark_look_->style_sheet);
}

void HandoutWriter::go_on() {
  // Twice in a row, since a result is laid out and plotted only after it has arrived.
  const bool idle = document_.tasks().is_idle();
  if (!std::exchange(was_idle_, idle) || !idle) return;
  was_idle_ = false;
  const Lesson& lesson = player_->lesson();
  if (lesson.was_cancelled()) return finish(tr("Cancelled."));

  const int index = player_->lesson_index();
  const auto count = static_cast<int>(player_->course().size());
  const LessonText& text = player_->text_of(index);
  if (player_->slide() == 0) pages_->begin_lesson(text.title);
  pages_->add_step(player_->words(), lesson.notice().isEmpty() ? lesson.picture() : QImage(),
                   lesson.notice());
  emit progressed(index + 1, count);
  if (player_->slide() + 1 < std::ssize(text.steps)) {
    return player_->go_to(index, player_->slide() + 1, false);
  }
  pages_->add_questions(text.questions);
  if (index + 1 < count) return player_->go_to(index + 1, 0, false);
  try {
    write_file(to_path(path_), pages_->finish().toStdString());
  } catch (const std::exception& failure) {
    return finish(explained(failure));
  }
  finish({});
}

void HandoutWriter::finish(const QString& problem) {
  timer_.stop();
  emit finished(problem);
}

}  // namespace eigenface::ui
