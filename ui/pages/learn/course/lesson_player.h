#pragma once

#include <QMap>
#include <QVariantMap>
#include <vector>

#include "ui/pages/learn/lesson.h"
#include "ui/widgets/filling_stack.h"

namespace eigenface::ui {

class QuestionView;

/// A course of lessons and the place in it. It shows the pictures or the question that belong
/// there; the page, a presentation or a handout puts the words around them.
///
/// A lesson's slides are its steps and then its questions. All positions count from 0.
class LessonPlayer : public FillingStack {
  Q_OBJECT

 public:
  LessonPlayer(Document& document, const QStringList& course);

  const QStringList& course() const { return course_; }
  /// Stays on the same slide if its lesson is still there.
  void set_course(const QStringList& course);
  const LessonText& text_of(int lesson) const { return texts_[lesson]; }

  int lesson_index() const { return lesson_; }
  int slide() const { return slide_; }
  int slide_count(int lesson) const;
  /// How much of the course has been shown, from 0 to 1.
  double progress() const;
  /// The slide asks something, and the next turn gives the answer.
  bool is_asking() const;
  bool can_turn(int direction) const;
  /// The slide's words, with its numbers. While a step asks, they are only the question.
  StepText words() const;
  Lesson& lesson() const { return *lessons_[course_[lesson_]]; }

  /// Without `ask`, a step begins with its answer.
  void go_to(int lesson, int slide, bool ask = true);
  void turn(int direction);
  /// Answers the question, if one is showing.
  void choose(int choice);

  /// The course, the place in it, and how each lesson's controls are set.
  QVariantMap state() const;
  void restore(const QVariantMap& state);

 signals:
  void course_changed();
  void words_changed();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  bool on_question() const { return slide_ >= std::ssize(texts_[lesson_].steps); }
  void make_current_lesson();
  void show_step();

  Document& document_;
  QStringList course_;
  std::vector<LessonText> texts_;
  QMap<QString, Lesson*> lessons_;  ///< Each is made when it is first visited.
  QVariantMap states_;              ///< Of those that are yet to be made.
  QuestionView* question_;
  int lesson_ = 0;
  int slide_ = 0;
  bool asking_ = false;
};

}  // namespace eigenface::ui
