#include "ui/pages/learn/course/lesson_player.h"

#include <algorithm>

#include "ui/document/language.h"
#include "ui/pages/learn/course/lesson_list.h"
#include "ui/pages/learn/course/question_view.h"

namespace eigenface::ui {

LessonPlayer::LessonPlayer(Document& document, const QStringList& course)
    : document_(document), question_(new QuestionView) {
  addWidget(question_);
  set_course(course);
  connect(question_, &QuestionView::answered, this, &LessonPlayer::words_changed);
  connect(&document, &Document::changed, this, [this](Changes changes) {
    for (Lesson* made : lessons_) made->note(changes);
    show_step();
  });
}

void LessonPlayer::set_course(const QStringList& course) {
  const auto kept = static_cast<int>(course.indexOf(course_.value(lesson_)));
  course_ = course;
  texts_.clear();
  for (const QString& name : course_) texts_.push_back(read_lesson(name, current_language()));
  lesson_ = std::max(0, kept);
  emit course_changed();
  if (kept < 0) return go_to(0, 0);
  emit words_changed();
}

int LessonPlayer::slide_count(int lesson) const {
  return static_cast<int>(texts_[lesson].steps.size() + texts_[lesson].questions.size());
}

double LessonPlayer::progress() const {
  double shown = slide_ + 1;
  double all = 0;
  for (int i = 0; i < course_.size(); ++i) {
    all += slide_count(i);
    if (i < lesson_) shown += slide_count(i);
  }
  return shown / all;
}

bool LessonPlayer::is_asking() const { return on_question() ? !question_->is_solved() : asking_; }

bool LessonPlayer::can_turn(int direction) const {
  if (direction < 0) return lesson_ > 0 || slide_ > 0;
  return is_asking() || lesson_ + 1 < course_.size() || slide_ + 1 < slide_count(lesson_);
}

StepText LessonPlayer::words() const {
  if (on_question()) {
    return {tr("Check yourself"),
            tr("Click an answer, or press its number. Each wrong one says why it is wrong.")};
  }
  const StepText text = texts_[lesson_].steps[slide_].filled(lesson().values());
  return asking_ ? StepText{tr("Guess first"), text.ask, {}, text.ask} : text;
}

void LessonPlayer::go_to(int lesson, int slide, bool ask) {
  if (lesson < 0 || lesson >= course_.size()) return;
  // A control that is about to be hidden would hand the focus to another.
  if (isAncestorOf(window()->focusWidget())) setFocus();
  lesson_ = lesson;
  slide_ = std::clamp(slide, 0, slide_count(lesson) - 1);
  make_current_lesson();
  const LessonText& text = texts_[lesson];
  asking_ = ask && !on_question() && !text.steps[slide_].ask.isEmpty();
  if (on_question()) question_->set_question(text.questions[slide_ - text.steps.size()]);
  setCurrentWidget(on_question() ? question_ : static_cast<QWidget*>(lessons_[course_[lesson]]));
  show_step();
  emit words_changed();
}

void LessonPlayer::make_current_lesson() {
  const QString& name = course_[lesson_];
  if (lessons_.contains(name)) return;
  Lesson* made = lessons_[name] = make_lesson(name, document_);
  made->note(kNewProject);
  made->restore(states_.take(name).toMap());
  addWidget(made);
  connect(made, &Lesson::values_changed, this, &LessonPlayer::words_changed);
}

void LessonPlayer::show_step() {
  if (isVisible() && !on_question()) lesson().show_step(slide_, asking_);
}

void LessonPlayer::turn(int direction) {
  if (direction > 0 && is_asking()) {
    return on_question() ? question_->show_answer() : go_to(lesson_, slide_, false);
  }
  const int slide = slide_ + direction;
  if (slide >= slide_count(lesson_)) return go_to(lesson_ + 1, 0);
  if (slide >= 0) return go_to(lesson_, slide, direction > 0);
  if (lesson_ > 0) go_to(lesson_ - 1, slide_count(lesson_ - 1) - 1, false);
}

void LessonPlayer::choose(int choice) {
  if (on_question()) question_->choose(choice);
}

QVariantMap LessonPlayer::state() const {
  QVariantMap controls = states_;
  for (const Lesson* made : lessons_) controls[made->objectName()] = made->state();
  return {{"course", course_}, {"lesson", lesson_},    {"slide", slide_},
          {"asking", asking_}, {"controls", controls}, {"choice", question_->chosen()}};
}

void LessonPlayer::restore(const QVariantMap& state) {
  if (state.isEmpty()) return;
  states_ = state["controls"].toMap();
  for (Lesson* made : lessons_) made->restore(states_.take(made->objectName()).toMap());
  set_course(state["course"].toStringList());
  go_to(state["lesson"].toInt(), state["slide"].toInt(), state["asking"].toBool());
  choose(state["choice"].toInt());
}

void LessonPlayer::showEvent(QShowEvent* event) {
  FillingStack::showEvent(event);
  show_step();
}

}  // namespace eigenface::ui
