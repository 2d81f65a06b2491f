#pragma once

#include <QVariantMap>
#include <vector>

#include "ui/pages/learn/lecture/plan.h"
#include "ui/pages/learn/lecture/question_view.h"
#include "ui/pages/learn/lesson.h"
#include "ui/widgets/filling_stack.h"

namespace eigenface::ui {

/// A plan and the place in it. It shows the pictures, the quiz or the text that belong there; the
/// page, a presentation or a recording puts the words around them. Slides count from 0.
class LessonPlayer : public FillingStack {
  Q_OBJECT

 public:
  LessonPlayer(Document& document, LecturePlan plan);

  const LecturePlan& plan() const { return plan_; }
  /// Stays on the same step if the new plan has it.
  void set_plan(LecturePlan plan);
  const StepText& text_of(int slide) const { return texts_[slide]; }
  /// The first slide that shows this step; -1 if there is none.
  int slide_of(const QString& step) const;
  /// The slides that begin a lesson, or belong to none.
  QList<int> section_starts() const;
  /// The current one, as a position in `section_starts`.
  int section() const;

  int slide() const { return slide_; }
  int slide_count() const { return static_cast<int>(texts_.size()); }
  /// The slide asks something, and the next turn gives the answer.
  bool is_asking() const;
  /// The slide's words, with its numbers. While a step asks, they are only the question.
  StepText words() const;
  /// Null unless the slide is a lesson's step.
  Lesson* lesson() const { return qobject_cast<Lesson*>(currentWidget()); }

  /// Without `ask`, a step begins with its answer.
  void go_to(int slide, bool ask = true);
  void turn(int direction);
  void turn_section(int direction) { go_to(section_starts().value(section() + direction, -1)); }
  /// Answers the quiz, if one is showing.
  void choose(int choice);

  /// The plan, the place in it, and under its name the `Lesson::state` of each lesson visited.
  QVariantMap state() const;
  void restore(const QVariantMap& state);
  void restore_lessons(const QVariantMap& state);

 signals:
  void plan_changed();
  void words_changed();

 private:
  void showEvent(QShowEvent* event) override;
  /// Each is made when it is first visited.
  Lesson* lesson_named(const QString& name);

  Document& document_;
  LecturePlan plan_;
  std::vector<StepText> texts_;
  QuestionView* question_ = new QuestionView;
  Sketch* text_ = named("text_slide", new Sketch);
  int slide_ = 0;
  bool asking_ = false;
};

}  // namespace eigenface::ui
