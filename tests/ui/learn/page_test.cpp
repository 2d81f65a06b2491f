#include <QClipboard>
#include <QRegularExpression>
#include <QSet>
#include <latch>
#include <stop_token>
#include <utility>

#include "tests/ui/learn/learn_test.h"
#include "ui/document/language.h"
#include "ui/pages/learn/parts/formula.h"
#include "ui/pages/learn/parts/numbers.h"

namespace eigenface::test {
namespace {

using testing::HasSubstr;

QSet<QString> slots_in(const ui::StepText& step) {
  QSet<QString> names;
  for (const auto& found :
       QRegularExpression(R"(\[\[(\w+)\]\])").globalMatch(step.prose + step.formula)) {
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
  EXPECT_EQ(text_of("step_title"), "Why centre?");
  press(page(), Qt::Key_Left);
  EXPECT_EQ(text_of("step_title"), "The Lagrange step");
  press(page(), Qt::Key_PageDown);
  EXPECT_EQ(text_of("step_title"), "Why centre?");
}

TEST_F(LearnTest, ArrowsStillTurnStepsAfterAControlIsClicked) {
  open_lesson(2);
  use("centre");
  press(window->focusWidget(), Qt::Key_Right);
  EXPECT_EQ(text_of("step_title"), "Why unit length?");
}

TEST_F(LearnTest, EveryStepHasAllItsNumbersInBothLanguages) {
  open_faces();
  for (int number = 1; number <= 7; ++number) {
    open_lesson(number);
    const ui::LessonText english = ui::read_lesson(lesson()->objectName(), "en");
    const ui::LessonText chinese = ui::read_lesson(lesson()->objectName(), "zh_CN");
    ASSERT_EQ(chinese.steps.size(), english.steps.size());
    for (std::size_t i = 0; i < english.steps.size(); ++i) {
      wait_until_idle();
      SCOPED_TRACE(text_of("step_title"));
      EXPECT_EQ(lesson_notice(), "");
      EXPECT_EQ(slots_in(chinese.steps[i]), slots_in(english.steps[i]));
      for (const QString& name : slots_in(english.steps[i])) {
        EXPECT_TRUE(lesson()->values().contains(name)) << name.toStdString();
      }
      EXPECT_FALSE(find("formula")->accessibleDescription().contains('\\'));
      press(page(), Qt::Key_Right);
    }
  }
}

TEST_F(LearnTest, FollowsTheWindowsLanguage) {
  ui::install_language("zh_CN");
  restart();
  show_page("learn");
  EXPECT_EQ(text_of("step_title"), "用一个数代替两个");
}

TEST_F(LearnTest, SaysWhatALessonLacksAndRecovers) {
  for (const int number : {4, 5, 6, 7}) {
    open_lesson(number);
    EXPECT_THAT(lesson_notice(), HasSubstr("This lesson needs"));
  }
  FaceSet unlabelled = generate_faces({3, 3, {23, 28}});
  for (FaceImage& image : unlabelled.images) image.person.clear();
  document().reset({unlabelled});
  open_lesson(6);
  EXPECT_THAT(lesson_notice(), HasSubstr("named people"));
  open_lesson(4);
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

TEST_F(LearnTest, TheSmallestLabelledSetGivesNumbersThroughout) {
  open_faces({2, 2, {23, 28}}, 1);
  open_lesson(3);
  for (int step = 0; step < 21; ++step) {
    SCOPED_TRACE(text_of("step_title"));
    EXPECT_EQ(lesson_notice(), "");
    EXPECT_FALSE(lesson()->values().values().join(' ').contains("nan"));
    press(page(), Qt::Key_Right);
    wait_until_idle();
  }
  open_lesson(6, 2);
  choose(part("kind"), 1);
  EXPECT_THAT(lesson_notice(), HasSubstr("three people"));
}

TEST_F(LearnTest, ADrawingCanBeCopied) {
  open_lesson(1);
  part("cloud")->setFocus();
  press(part("cloud"), Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QApplication::clipboard()->image().size(), 2 * part("cloud")->size());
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
