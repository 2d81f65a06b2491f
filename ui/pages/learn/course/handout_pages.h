#pragma once

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

#include "ui/pages/learn/lesson_text.h"

namespace eigenface::ui {

/// Lays lessons out on A4 pages, from the top down. A step is never split between two.
class HandoutPages {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::HandoutPages)

 public:
  /// `credit` goes at the foot of every page.
  explicit HandoutPages(QString credit);

  void begin_lesson(const QString& title);
  /// A step without a picture has the `notice` that says why.
  void add_step(const StepText& text, const QImage& picture, const QString& notice);
  void add_questions(const std::vector<Question>& questions);
  /// Adds the answers, and returns the PDF file.
  QByteArray finish();

 private:
  /// Turns the page unless this much room is left, and writes a heading that was waiting.
  void make_room(double height);
  void write(const QString& html);
  void write_footer();

  QString credit_;
  QBuffer file_;
  QPdfWriter writer_{&file_};
  QPainter painter_;
  double top_ = 0;  ///< Of the free part of the page.
  int page_ = 1;
  int lesson_ = 0;
  int item_ = 0;  ///< Steps and questions are numbered through a lesson.
  QString heading_;
  QStringList answers_;
};

}  // namespace eigenface::ui
