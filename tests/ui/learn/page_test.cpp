#include <QClipboard>
#include <QRegularExpression>
#include <QSet>
#include <latch>
#include <stop_token>
#include <utility>

#include "core/base/files.h"
#include "tests/ui/learn/learn_test.h"
#include "ui/charts/plot.h"
#include "ui/pages/learn/lecture/lesson_list.h"
#include "ui/pages/learn/parts/cloud_view.h"
#include "ui/pages/learn/parts/formula.h"
#include "ui/pages/learn/parts/numbers.h"

namespace eigenface::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

QSet<QString> slots_in(const ui::StepText& step) {
  QSet<QString> names;
  for (const auto& found :
       QRegularExpression(R"(\[\[(\w+)\]\])")
           .globalMatch(step.prose + step.task + step.formula + step.sentence + step.ask)) {
    names << found.captured(1);
  }
  return names;
}

TEST_F(LearnInWindow, KeysAndButtonsTurnStepsAndLessons) {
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
  open_step("rules/centre");
  use("centre");
  press(window->focusWidget(), Qt::Key_Right);
  EXPECT_EQ(text_of("step_title"), "Why unit length?");
}

TEST_F(GuiTest, EveryLessonHasItsSentencesAndQuestionsInBothLanguages) {
  for (const QString& name : ui::lesson_names()) {
    const ui::LessonText english = ui::read_lesson(name, "en");
    const ui::LessonText chinese = ui::read_lesson(name, "zh_CN");
    EXPECT_NE(chinese.title, english.title);
    EXPECT_FALSE(english.summary.isEmpty() || chinese.summary.isEmpty());
    EXPECT_TRUE(english.steps.at(english.steps.size() - 2).quiz);
    ASSERT_EQ(chinese.steps.size(), english.steps.size());
    for (const ui::StepText& step : english.steps) {
      SCOPED_TRACE(step.name.toStdString());
      const ui::StepText& translated = chinese.steps[step.number];
      ASSERT_EQ(translated.name, step.name);
      EXPECT_EQ(translated.minutes, step.minutes);
      EXPECT_EQ(slots_in(translated), slots_in(step));
      EXPECT_EQ(translated.ask.isEmpty(), step.ask.isEmpty());
      EXPECT_EQ(translated.task.isEmpty(), step.task.isEmpty());
      EXPECT_EQ(translated.presents_formula, step.presents_formula);
      for (const ui::StepText& text : {step, translated}) {
        EXPECT_FALSE((text.prose + text.task + text.sentence + text.ask).contains('*'));
        EXPECT_THAT((text.title + text.prose).toStdString(),
                    Not(ContainsRegex("[Dd]rag|[Cc]lick|slider|[Ss]witch|拖|单击|滑块|勾选")));
        ASSERT_EQ(text.sentence.isEmpty(), text.quiz.has_value());
        if (!text.quiz) continue;
        EXPECT_EQ(text.quiz->answer(), step.quiz->answer());
        EXPECT_EQ(std::ranges::count(text.quiz->choices, true, &ui::Question::Choice::right), 1);
        for (const auto& choice : text.quiz->choices) EXPECT_FALSE(choice.explanation.isEmpty());
      }
    }
  }
}

TEST_F(LearnInWindow, AChangeOfLanguageKeepsThePlaceTheGuessAndThePilots) {
  open_step("direction/best");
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

TEST_F(LearnTest, ARestoredLessonKeepsItsTurnedPilotsAndItsPaint) {
  open_faces({2, 3, {10, 12}}, 0);
  open_step("covariance/entries");
  slide_to("turn", 40);
  const double covariance = live("xy");
  open_step("filling/paint");
  use("half");
  const QVariantMap state = player().state();
  restart();
  player().restore(state);
  wait_until_idle();
  EXPECT_EQ(live("hidden"), 50);
  open_step("covariance/entries");
  EXPECT_EQ(live("xy"), covariance);
}

TEST_F(LearnTest, ARestoredLessonDoesNotGiveAwayTheAnswerOfAnotherStep) {
  open_step("direction/best");
  const int opening = part<ui::LabelledSlider>("angle")->slider()->value();
  open_step("direction/lagrange");
  ASSERT_NE(part<ui::LabelledSlider>("angle")->slider()->value(), opening);
  open_step("rules/centre");
  const QVariantMap state = player().state();
  restart();
  player().restore(state);
  open_step("direction/best");
  EXPECT_EQ(part<ui::LabelledSlider>("angle")->slider()->value(), opening);
}

TEST_F(LearnTest, ControlsOutlastANewModelButNotAnotherProject) {
  open_faces();
  open_step("iteration/multiply");
  const QSlider* round = part<ui::LabelledSlider>("round")->slider();
  const int opening = round->value();
  slide_to("round", opening + 4);
  document().set_options({.mirror = true});
  wait_until_idle();
  EXPECT_EQ(round->value(), opening + 4);
  open_faces();
  EXPECT_EQ(round->value(), opening);
}

TEST_F(LearnTest, SaysWhatALessonLacksAndRecovers) {
  for (const char* name : {"pixels/two", "eigenfaces/flatten", "trick/sizes", "iteration/multiply",
                           "recognising/nearest", "failures/shift", "fisher/faces"}) {
    open_step(name);
    EXPECT_THAT(lesson_notice(), HasSubstr("This lesson needs"));
  }
  FaceSet unlabelled = generate_faces({3, 3, {23, 28}});
  for (FaceImage& image : unlabelled.images) image.person.clear();
  document().reset({unlabelled});
  open_step("recognising/nearest");
  EXPECT_THAT(lesson_notice(), HasSubstr("named people"));
  open_step("eigenfaces/flatten");
  EXPECT_EQ(live("N"), 9);
}

/// Its first piece of work lasts until it is cancelled.
class SlowLesson : public ui::Lesson {
 public:
  using Lesson::Lesson;

 private:
  ui::LiveValues present() override {
    const auto answer = need("answer", [first = std::exchange(first_, false)](const Job& job) {
      std::latch stopped(1);
      const std::stop_callback wake(job.stop, [&] { stopped.count_down(); });
      if (first) stopped.wait();
      job.throw_if_stopped();
      return QString("done");
    });
    return {{"answer", answer ? *answer : ""}};
  }

  bool first_ = true;
};

TEST_F(LearnTest, CancelledWorkCanBeTriedAgain) {
  SlowLesson slow(document());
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
  for (const ui::StepText& step : ui::texts_of(player().plan())) {
    if (step.sentence.isEmpty()) continue;
    SCOPED_TRACE(step.name.toStdString());
    open_step(step.name);
    if (player().is_asking()) next();
    EXPECT_EQ(lesson_notice(), "");
    for (const QString& slot : slots_in(step)) {
      EXPECT_TRUE(lesson()->values().contains(slot)) << slot.toStdString();
    }
    EXPECT_FALSE(lesson()->values().values().join(' ').contains("nan"));
    EXPECT_THAT(find("formula")->accessibleDescription().toStdString(),
                Not(ContainsRegex("[\\_^]")));
  }
}

TEST_F(LearnTest, ADrawingCanBeCopiedSavedAsVectorsAndAddedToTheReport) {
  open_step("direction/project");
  part("cloud")->setFocus();
  press(part("cloud"), Qt::Key_C, Qt::ControlModifier);
  const QSize margins(28, 28);
  EXPECT_EQ(QApplication::clipboard()->image().size(), 2 * (part("cloud")->size() + margins));
  answer_file(file("cloud.svg"));
  press(part("cloud"), Qt::Key_E, Qt::ControlModifier);
  EXPECT_THAT(read_file(scratch.path() / "cloud.svg"), HasSubstr("Skill (points)"));
  part("cloud")->findChild<QAction*>("report_picture")->trigger();
  EXPECT_EQ(document().edited().report.items.at(0).title, "Pilots");
}

TEST_F(LearnTest, OnlyDrawingsWithFacesCountAsShowingPeople) {
  open_faces();
  open_step("direction/project");
  part("cloud")->findChild<QAction*>("report_picture")->trigger();
  open_step("iteration/multiply");
  shown<ui::Sketch>()->findChild<QAction*>("report_picture")->trigger();
  EXPECT_FALSE(document().edited().report.items.at(0).shows_people);
  EXPECT_TRUE(document().edited().report.items.at(1).shows_people);
}

TEST_F(LearnTest, ADrawingIsHandedInTheSameUnderEitherTheme) {
  open_step("direction/project");
  const auto copy_under = [this](ui::Scheme scheme) {
    ui::apply_theme({scheme});
    wait_until_idle();
    part("cloud")->findChild<QAction*>("copy_picture")->trigger();
    return QApplication::clipboard()->image();
  };
  const QImage light = copy_under(ui::Scheme::Light);
  ASSERT_FALSE(light.isNull());
  EXPECT_EQ(copy_under(ui::Scheme::Dark), light);
}

TEST_F(GuiTest, FormulasStackFractionsAndLowerIndices) {
  const ui::Formula formula = ui::typeset(R"(\frac{a}{b} = x_i^2 \live{y}{1.5})", 20);
  ASSERT_EQ(formula.plain_text(), "a b = x i 2 1.5");
  const auto at = [&](int index) { return formula.glyphs[index].at; };
  EXPECT_LT(at(0).y(), formula.rules.at(0).line.at(0).y());
  EXPECT_GT(at(1).y(), 0);
  EXPECT_GT(at(4).y(), at(3).y());
  EXPECT_LT(at(5).y(), at(3).y());
  EXPECT_EQ(at(4).x(), at(5).x());
}

TEST_F(GuiTest, FormulasBecomeMathmlInPartsWithTheirTextEscaped) {
  EXPECT_EQ(
      ui::formula_mathml(R"(\frac{x_i^2}{\live{n}{<}} \quad w\T)"),
      R"(<math displaystyle="true"><mrow><mfrac><mrow><msubsup><mi>x</mi><mi>i</mi><mn>2</mn>)"
      R"(</msubsup></mrow><mrow><mn data-value="n">&lt;</mn></mrow></mfrac></mrow></math>)"
      R"(<math displaystyle="true"><mrow><msup><mi>w</mi><mtext>T</mtext></msup></mrow></math>)");
}

TEST(LiveNumbers, ReadAsInABook) {
  EXPECT_EQ(ui::figure(12345.6), "12,346");
  EXPECT_EQ(ui::figure(-0.031249), "−0.0312");
  EXPECT_EQ(ui::figure(1.23e-15), "1.2 × 10⁻¹⁵");
  EXPECT_EQ(ui::decimal(-1e-9), "0.00");
}

}  // namespace
}  // namespace eigenface::test
