#include "ui/pages/learn/lecture/lesson_player.h"

#include <QTextDocumentFragment>
#include <algorithm>
#include <utility>

#include "ui/pages/learn/lecture/lesson_list.h"

namespace eigenface::ui {

namespace {

/// Text beside a picture, or either alone. Text that would not fit is set smaller.
void show_text_slide(Sketch* sketch, const QString& html, const QImage& picture) {
  const auto draw = [sketch, html, picture](QPainter& painter) {
    const double gap = sketch->fontMetrics().height();
    QRectF words = QRectF(sketch->rect()).adjusted(gap, gap / 2, -gap, -gap / 2);
    if (!picture.isNull()) {
      QRectF room = words;
      if (!html.isEmpty()) room.setLeft(words.center().x());
      words.setRight(room.left() - gap);
      QRectF shown({}, QSizeF(picture.size()).scaled(room.size(), Qt::KeepAspectRatio));
      shown.moveCenter(room.center());
      painter.drawImage(shown, picture);
    }
    QTextDocument text;
    text.setDefaultFont(sketch->font());
    for (int points = qRound(1.5 * sketch->fontInfo().pointSizeF()); points > 3; --points) {
      text.setHtml(airy(html, points));
      text.setTextWidth(words.width());
      if (text.size().height() <= words.height()) break;
    }
    painter.translate(words.left(), words.center().y() - text.size().height() / 2);
    paint_text(painter, text, colours().text);
  };
  sketch->set_drawing(draw, QTextDocumentFragment::fromHtml(html).toPlainText(), !picture.isNull());
}

}  // namespace

LessonPlayer::LessonPlayer(Document& document, LecturePlan plan) : document_(document) {
  addWidget(question_);
  addWidget(text_);
  set_plan(std::move(plan));
  connect(question_, &QuestionView::answered, this, &LessonPlayer::words_changed);
}

void LessonPlayer::set_plan(LecturePlan plan) {
  const QString step = slide_ > 0 ? texts_[slide_].name : QString();
  plan_ = std::move(plan);
  texts_ = texts_of(plan_);
  slide_ = step.isEmpty() ? 0 : std::max(0, slide_of(step));
  emit plan_changed();
  go_to(slide_, slide_ == 0 || asking_);
}

int LessonPlayer::slide_of(const QString& step) const {
  const auto found = std::ranges::find(texts_, step, &StepText::name);
  return found == texts_.end() ? -1 : static_cast<int>(found - texts_.begin());
}

QList<int> LessonPlayer::section_starts() const {
  QList<int> starts{0};
  for (int i = 1; i < slide_count(); ++i) {
    if (texts_[i].section.isEmpty() || texts_[i].section != texts_[i - 1].section) starts << i;
  }
  return starts;
}

int LessonPlayer::section() const {
  const QList<int> starts = section_starts();
  return static_cast<int>(std::ranges::upper_bound(starts, slide_) - starts.begin()) - 1;
}

bool LessonPlayer::is_asking() const {
  return texts_[slide_].quiz ? !question_->is_solved() : asking_;
}

StepText LessonPlayer::words() const {
  if (!lesson()) return texts_[slide_];
  const StepText text = texts_[slide_].filled(lesson()->values());
  if (!asking_) return text;
  return {.title = tr("Guess first"), .prose = "<p>" + text.ask + "</p>", .sentence = text.ask};
}

void LessonPlayer::go_to(int slide, bool ask) {
  if (slide < 0 || slide >= slide_count()) return;
  // A control that is about to be hidden would hand the focus to another.
  if (isAncestorOf(window()->focusWidget())) setFocus();
  slide_ = slide;
  const StepText& text = texts_[slide];
  asking_ = ask && !text.ask.isEmpty();
  if (text.quiz) {
    question_->set_question(*text.quiz);
    setCurrentWidget(question_);
  } else if (text.name.isEmpty()) {
    show_text_slide(text_, text.prose, slide_picture(plan_.items[slide]));
    setCurrentWidget(text_);
  } else {
    setCurrentWidget(lesson_named(text.lesson()));
    if (isVisible()) lesson()->show_step(text.number, asking_);
  }
  emit words_changed();
}

Lesson* LessonPlayer::lesson_named(const QString& name) {
  if (auto* visited = findChild<Lesson*>(name)) return visited;
  Lesson* made = make_lesson(name, document_);
  addWidget(made);
  connect(made, &Lesson::values_changed, this, &LessonPlayer::words_changed);
  return made;
}

void LessonPlayer::turn(int direction) {
  if (direction < 0 || !is_asking()) return go_to(slide_ + direction, direction > 0);
  if (asking_) return go_to(slide_, false);
  question_->show_answer();
}

void LessonPlayer::choose(int choice) {
  if (texts_[slide_].quiz) question_->choose(choice);
}

QVariantMap LessonPlayer::state() const {
  QVariantMap state{{"plan", QVariant::fromValue(plan_)},
                    {"slide", slide_},
                    {"asking", asking_},
                    {"choice", question_->chosen()}};
  for (const Lesson* made : findChildren<Lesson*>()) state[made->objectName()] = made->state();
  return state;
}

void LessonPlayer::restore_lessons(const QVariantMap& state) {
  for (const QString& name : lesson_names()) {
    if (state[name].isValid()) lesson_named(name)->restore(state[name].toMap());
  }
}

void LessonPlayer::restore(const QVariantMap& state) {
  restore_lessons(state);
  set_plan(state["plan"].value<LecturePlan>());
  go_to(state["slide"].toInt(), state["asking"].toBool());
  choose(state["choice"].toInt());
}

void LessonPlayer::showEvent(QShowEvent* event) {
  FillingStack::showEvent(event);
  if (lesson()) lesson()->show_step(texts_[slide_].number, asking_);
}

}  // namespace eigenface::ui
