#include <QPlainTextEdit>

#include "tests/ui/learn/learn_test.h"

namespace eigenface::test {
namespace {

using testing::HasSubstr;

using Presenting = LearnTest;

TEST_F(Presenting, AClickerStepsThroughAFullScreenAndThePageGoesOnFromThere) {
  QWidget* screen = present();
  EXPECT_TRUE(screen->isFullScreen());
  EXPECT_EQ(lesson()->window(), screen);
  press(screen, Qt::Key_PageDown);
  const double variance = live("variance");
  press(screen, Qt::Key_Minus);
  EXPECT_GT(live("variance"), variance);
  EXPECT_THAT(text_of("sentence"), HasSubstr(lesson()->values()["variance"].toStdString()));
  EXPECT_FALSE(find("slide_formula")->isVisible());
  press(screen, Qt::Key_F);
  EXPECT_TRUE(find("slide_formula")->isVisible());

  // The key that ends a blank screen does nothing else.
  press(screen, Qt::Key_Period);
  EXPECT_TRUE(find("blank")->isVisible());
  press(screen, Qt::Key_PageDown);
  EXPECT_EQ(text_of("slide_title"), "A sum that never changes");
  press(part("cloud"), Qt::Key_Space);
  EXPECT_THAT(text_of("sentence"), HasSubstr("Where will the first axis lie?"));
  press(screen, Qt::Key_Right);
  press(screen, Qt::Key_Escape);
  EXPECT_EQ(lesson()->window(), window.get());
  EXPECT_TRUE(lesson()->isVisible());
  EXPECT_EQ(text_of("step_title"), "Most variance is least error");
}

TEST_F(Presenting, AWrongAnswerIsExplainedAndTheClickerRevealsTheRightOne) {
  open_step("direction/quiz-1");
  click("choice_1");
  EXPECT_THAT(text_of("explanation_of_choice"), HasSubstr("Not quite."));
  EXPECT_THAT(text_of("explanation_of_choice"), HasSubstr("cannot both rise"));
  next();
  EXPECT_THAT(text_of("explanation_of_choice"), HasSubstr("Pythagoras"));
  EXPECT_THAT(text_of("explanation_of_choice"), HasSubstr("The answer:"));
  next();
  EXPECT_EQ(text_of("explanation_of_choice"), "");
  press(page(), Qt::Key_3);
  EXPECT_THAT(text_of("explanation_of_choice"), HasSubstr("Right."));
  next();
  EXPECT_EQ(player().section(), 1);
}

TEST_F(Presenting, EndsOnASummaryOfTheLessonsThatWereGiven) {
  player().set_plan(ui::plan_of_lessons({"rules", "direction"}));
  QWidget* screen = present();
  for (int turn = 0; turn < 20; ++turn) press(screen, Qt::Key_PageDown);
  EXPECT_EQ(text_of("slide_title"), "Summary");
  EXPECT_THAT(
      find("text_slide")->accessibleDescription().split('\n'),
      testing::ElementsAre(
          "PCA needs centred data, and directions of length 1 at right angles.",
          "The first principal component keeps the most variance, and so makes the least error."));
}

TEST_F(LearnInWindow, TheLiveDemoLeadsBackToTheSameSlideAsItWasLeft) {
  open_faces();
  open_step("recognising/nearest");
  slide("probe", Qt::Key_End);
  const ui::LiveValues values = lesson()->values();
  press(window.get(), Qt::Key_F5);
  press(presentation(), Qt::Key_D);
  wait_until_idle();
  EXPECT_EQ(window->current_page()->id(), "recognize");
  EXPECT_FALSE(lesson()->isVisible());
  click("back_to_lecture");
  wait_until([this] { return !window->findChild<QWidget*>("back_to_lecture"); });
  EXPECT_TRUE(lesson()->window()->isFullScreen());
  EXPECT_EQ(text_of("slide_title"), "Nearest neighbour");
  EXPECT_EQ(lesson()->values(), values);
}

TEST_F(Presenting, OnOneScreenTheNotesStayHiddenUntilThePresenterAsks) {
  ui::LecturePlan plan = ui::standard_plan(20);
  plan.items[1].notes = "<b>Ask Row 3</b>";
  player().set_plan(plan);
  QWidget* screen = present();
  press(screen, Qt::Key_Right);
  EXPECT_FALSE(find("presenter_notes")->isVisible());
  press(screen, Qt::Key_N);
  EXPECT_TRUE(find("slide_notes")->isVisible());
  EXPECT_EQ(find<QPlainTextEdit>("slide_notes")->toPlainText(), "<b>Ask Row 3</b>");
  EXPECT_EQ(text_of("planned_time"), "Minutes 1 to 3 of 20");
  EXPECT_EQ(text_of("coming"), "Next: Most variance is least error");
  // The clicker works from either window.
  press(find("presenter_notes"), Qt::Key_PageDown);
  EXPECT_EQ(text_of("slide_title"), "Guess first");
}

}  // namespace
}  // namespace eigenface::test
