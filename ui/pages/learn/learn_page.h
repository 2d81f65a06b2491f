#pragma once

#include <vector>

#include "ui/pages/learn/lesson_text.h"
#include "ui/widgets/page.h"

class QStackedWidget;
class QTabBar;

namespace eigenface::ui {

class FormulaView;
class Lesson;

/// The lessons. Left and Right (or Page Up and Page Down) turn the steps, Up and Down the lessons.
class LearnPage : public Page {
  Q_OBJECT

 public:
  explicit LearnPage(Document& document);

  /// Both count from 0.
  void go_to(int lesson, int step);
  bool take_files(const QStringList& paths) override;

 protected:
  void refresh(Changes changes) override;
  /// The first lessons need no faces, and the others say what they lack.
  std::optional<EmptyState> empty_state() override { return {}; }
  void showEvent(QShowEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QWidget* make_text_card();
  int step_count(int lesson) const;
  void turn(int direction);
  void show_text();

  std::vector<Lesson*> lessons_;
  std::vector<LessonText> texts_;
  int lesson_ = 0;
  int step_ = 0;

  QTabBar* tabs_;
  QStackedWidget* stage_;
  FormulaView* formula_;
  QLabel* heading_ = nullptr;
  QLabel* prose_ = nullptr;
  QLabel* position_ = nullptr;
  QPushButton* back_ = nullptr;
  QPushButton* next_ = nullptr;
};

}  // namespace eigenface::ui
