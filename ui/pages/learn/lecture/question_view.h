#pragma once

#include "ui/pages/learn/lesson_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

namespace eigenface::ui {

/// A question with its answers to choose from. It marks the chosen one and explains it.
class QuestionView : public QWidget {
  Q_OBJECT

 public:
  QuestionView();

  void set_question(Question question);
  /// Counts from 0. A choice that the question does not have is ignored.
  void choose(int index);
  void show_answer() { mark(question_.answer(), tr("The answer:")); }
  bool is_solved() const { return chosen_ == question_.answer(); }
  /// -1 until there is one.
  int chosen() const { return chosen_; }

 signals:
  void answered();

 private:
  class ChoiceButton;

  void mark(int index, const QString& verdict);

  Question question_;
  int chosen_ = -1;
  // Squeezable, so that the choices stay where they are when an explanation appears.
  QLabel* text_ = squeezable(named("question", make_paragraph()));
  QLabel* explanation_ = squeezable(named("explanation_of_choice", make_paragraph()));
  QBoxLayout* list_ = make_column({});
  QList<ChoiceButton*> buttons_;
};

}  // namespace eigenface::ui
