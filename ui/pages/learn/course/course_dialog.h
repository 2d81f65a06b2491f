#pragma once

#include <QDialog>
#include <QStringList>

class QListWidget;

namespace eigenface::ui {

/// Lets a teacher tick the lessons to give, and put them in order.
class CourseDialog : public QDialog {
  Q_OBJECT

 public:
  CourseDialog(const QStringList& course, QWidget* parent);

  /// The names of the ticked lessons, from the top.
  QStringList course() const;

 private:
  void show_course(const QStringList& course);
  void move_current(int by);

  QListWidget* list_;
};

}  // namespace eigenface::ui
