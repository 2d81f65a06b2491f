#pragma once

#include <QObject>
#include <QPalette>
#include <QTimer>
#include <memory>
#include <optional>

#include "ui/pages/learn/course/lesson_player.h"

namespace eigenface::ui {

class HandoutPages;

/// Plays a course off the screen, step by step, and saves it as a PDF file. The window goes on
/// working meanwhile, in light colours, which are those for paper. Deleting it cancels it.
class HandoutWriter : public QObject {
  Q_OBJECT

 public:
  /// `state` is a player's, so the pictures are as the teacher left them.
  HandoutWriter(Document& document, const QVariantMap& state, QString path);
  ~HandoutWriter() override;

 signals:
  void progressed(int lesson, int lessons);
  /// `problem` is empty if the file was saved.
  void finished(const QString& problem);

 private:
  struct Look {
    QPalette palette;
    QFont font;
    QString style_sheet;
  };

  void go_on();
  void finish(const QString& problem);

  Document& document_;
  QString path_;
  std::optional<Look> dark_look_;  ///< To go back to.
  std::unique_ptr<LessonPlayer> player_;
  std::unique_ptr<HandoutPages> pages_;
  QTimer timer_;
  bool was_idle_ = false;
};

}  // namespace eigenface::ui
