#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace eigenface::ui {

class Tasks;

/// What is running in the background, how far it is, and Cancel. Blank when nothing is.
class StatusArea : public QWidget {
  Q_OBJECT

 public:
  explicit StatusArea(Tasks& tasks);

 private:
  void refresh();

  Tasks& tasks_;
  QLabel* text_;
  QProgressBar* progress_;
};

}  // namespace eigenface::ui
