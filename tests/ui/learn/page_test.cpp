#include <QClipboard>
#include <QRegularExpression>
#include <QSet>
#include <latch>
#include <stop_token>
#include <utility>

#include "core/base/files.h"
#include "tests/ui/learn/learn_test.h"
#include "ui/charts/plot.h"
#include "ui/pages/learn/course/lesson_list.h"
#include "ui/pages/learn/parts/cloud_view.h"
#include "ui/pages/learn/parts/formula.h"
#include "ui/pages/learn/parts/numbers.h"

namespace eigenface::test {
namespace {

using testing::HasSubstr;

QSet<QString> slots_in(const ui::StepText& step) {
  QSet<QString> names;
  for (const auto& found : QRegularExpression(R"(\[\[(\w+)\]\])")
                               .globalMatch(step.prose + step.formula + step.sentence + step.ask)) {
    names << found.captured(1);
  }
  return names;
}

TEST_F(LearnTest, KeysAndButtonsTurnStepsAndLessons) {
  show_page("learn");
  ASSERT_EQ(window->focusWidget(), page());
  press(page(), Qt::Key_Left);
  EXPECT_EQ(text_of("step_title"), "One number for two");
  click("next");
  EXPECT_EQ(text_of("step_title"), "A sum that never changes");
  press(page(), Qt::Key_Down);
  EXPECT_EQ(text_of("step_title"), "Four numbers for a cloud");
  press(page(), Qt::Key_Left);
  EXPECT_EQ(text_of("step_title"), "Check yourself");
  choose(find("lessons"), 2);
  press(page(), Qt::Key_PageDown);
  EXPECT_EQ(text_of("step_title"), "Why unit length?");
}

TEST_F(LearnTest, ArrowsStillTurnStepsAfterAControlIsClicked) {
  open_lesson("rules");
  use("centre");
  press(window->focusWidget(), Qt::Key_Right);
  EXPECT_EQ(text_of("step_title"), "Why unit length?");
}

TEST_F(GuiTest, EveryLessonHasItsSentencesAndQuestionsInBothLanguages) {
  for (const QString& name : ui::lessons_of(ui::LessonPlan::Everything)) {
    SCOPED_TRACE(name.toStdString());
    const ui::LessonText english = ui::read_lesson(name, "en");
    const ui::LessonText chinese = ui::read_lesson(name, "zh_CN");
    EXPECT_NE(chinese.title, english.title);
    ASSERT_EQ(chinese.steps.size(), english.steps.size());
    for (int i = 0; const ui::StepText& step : english.steps) {
      const ui::StepText& translated = chinese.steps[i++];
      EXPECT_EQ(slots_in(translated), slots_in(step));
      EXPECT_FALSE(step.sentence.isEmpty() || translated.sentence.isEmpty());
      EXPECT_EQ(translated.ask.isEmpty(), step.ask.isEmpty());
      EXPECT_EQ(translated.presents_formula, step.presents_formula);
    }
    EXPECT_THAT(english.questions.size(), testing::AnyOf(2U, 3U));
    ASSERT_EQ(chinese.questions.size(), english.questions.size());
    for (int i = 0; const ui::Question& question : english.questions) {
      const ui::Question& translated = chinese.questions[i++];
      EXPECT_EQ(translated.answer(), question.answer());
      for (const auto& choices : {question.choices, translated.choices}) {
        EXPECT_EQ(std::ranges::count(choices, true, &ui::Question::Choice::right), 1);
        for (const auto& choice : choices) EXPECT_FALSE(choice.explanation.isEmpty());
      }
    }
  }
}

TEST_F(LearnTest, AChangeOfLanguageKeepsThePlaceTheGuessAndThePilots) {
  open_lesson("direction", 3);
  auto* view = part<ui::CloudView>("cloud");
  click(view, view->to_pixel({8, 4}).toPoint());
  slide_to("angle", 140);
  next();
  slide_to("angle", 33);
  const ui::LiveValues values = lesson()->values();
  switch_language("zh_CN");
  EXPECT_EQ(text_of("step_title"), "方差最大即误差最小");
  EXPECT_EQ(lesson()->values(), values);
  EXPECT_EQ(part<ui::Plot>("curves")->chart().markers.back().value, 140);
}

TEST_F(LearnTest, SaysWhatALessonLacksAndRecovers) {
  for (const char* name :
       {"pixels", "eigenfaces", "trick", "iteration", "recognising", "failures"}) {
    open_lesson(name);
    EXPECT_THAT(lesson_notice(), HasSubstr("This lesson needs"));
  }
  FaceSet unlabelled = generate_faces({3, 3, {23, 28}});
  for (FaceImage& image : unlabelled.images) image.person.clear();
  document().reset({unlabelled});
  open_lesson("recognising");
  EXPECT_THAT(lesson_notice(), HasSubstr("named people"));
  open_lesson("eigenfaces");
  EXPECT_EQ(live("N"), 9);
}

/// Its first piece of work lasts until it is cancelled.
class SlowLesson : public ui::Lesson {
 public:
  using Lesson::Lesson;

 private:
  ui::LiveValues present() override {
    const auto answer = need(answer_, [first = std::exchange(first_, false)](const Job& job) {
      std::latch stopped(1);
      const std::stop_callback wake(job.stop, [&] { stopped.count_down(); });
      if (first) stopped.wait();
      job.throw_if_stopped();
      return QString("done");
    });
    return {{"answer", answer ? *answer : ""}};
  }

  bool first_ = true;
  ui::Lazy<QString> answer_{document()};
};

TEST_F(LearnTest, CancelledWorkCanBeTriedAgain) {
  SlowLesson slow(document(), "slow");
  slow.show();
  slow.show_step(0);
  EXPECT_EQ(slow.findChild<QLabel*>("notice")->text(), "Working…");
  document().tasks().cancel();
  wait_until_idle();
  EXPECT_EQ(slow.findChild<QLabel*>("notice")->text(), "Cancelled.");
  click(slow.findChild<QWidget*>("retry"));
  wait_until_idle();
  EXPECT_EQ(slow.values()["answer"], "done");
}

TEST_F(LearnTest, TheSmallestLabelledSetGivesEveryStepAllItsNumbers) {
  open_faces({2, 2, {23, 28}}, 0);
  for (int index = 0; const QString& name : player().course()) {
    for (int number = 1; const ui::StepText& step : player().text_of(index++).steps) {
      SCOPED_TRACE(step.title.toStdString());
      open_lesson(name, number++);
      if (player().is_asking()) next();
      EXPECT_EQ(lesson_notice(), "");
      for (const QString& slot : slots_in(step)) {
        EXPECT_TRUE(lesson()->values().contains(slot)) << slot.toStdString();
      }
      EXPECT_FALSE(lesson()->values().values().join(' ').contains("nan"));
      EXPECT_FALSE(find("formula")->accessibleDescription().contains('\\'));
    }
  }
  open_lesson("recognising", 2);
  choose(part("kind"), 1);
  EXPECT_THAT(lesson_notice(), HasSubstr("three people"));
}

TEST_F(LearnTest, ADrawingCanBeCopiedAndSavedAsVectors) {
  open_lesson("direction");
  part("cloud")->setFocus();
  press(part("cloud"), Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QApplication::clipboard()->image().size(), 2 * part("cloud")->size());
  answer_file(file("cloud.svg"));
  press(part("cloud"), Qt::Key_E, Qt::ControlModifier);
  EXPECT_THAT(read_file(scratch.path() / "cloud.svg"), HasSubstr("Skill (points)"));
}

TEST_F(GuiTest, FormulasStackFractionsAndLowerIndices) {
  const ui::Formula formula = ui::typeset(R"(\frac{a}{b} = x_i^2 \live{1.5})", 20);
  ASSERT_EQ(formula.plain_text(), "a b = x i 2 1.5");
  const auto at = [&](int index) { return formula.glyphs[index].at; };
  EXPECT_LT(at(0).y(), formula.rules.at(0).line.y1());
  EXPECT_GT(at(1).y(), 0);
  EXPECT_GT(at(4).y(), at(3).y());
  EXPECT_LT(at(5).y(), at(3).y());
  EXPECT_EQ(at(4).x(), at(5).x());
}

TEST(LiveNumbers, ReadAsInABook) {
  EXPECT_EQ(ui::figure(12345.6), "12,346");
  EXPECT_EQ(ui::figure(-0.031249), "−0.0312");
  EXPECT_EQ(ui::figure(1.23e-15), "1.2 × 10⁻¹⁵");
  EXPECT_EQ(ui::decimal(-1e-9), "0.00");
}

}  // namespace
}  // namespace eigenface::test
