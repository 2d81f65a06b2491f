#include <QListWidget>
#include <QPushButton>

#include "core/base/files.h"
#include "tests/ui/learn/learn_test.h"
#include "ui/pages/learn/course/lesson_list.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::test {
namespace {

using testing::HasSubstr;

class Presenting : public LearnTest {
 protected:
  QWidget* present() {
    press(window.get(), Qt::Key_F5);
    QWidget* screen = find("presentation_window");
    wait_until([screen] { return screen->isActiveWindow(); });
    return screen;
  }

  void pick_lessons(const std::function<void(QWidget*)>& edit) {
    show_page("learn");
    answer_dialog([&](QWidget* dialog) {
      edit(dialog);
      press(dialog, Qt::Key_Return);
    });
    click("choose_lessons");
  }
};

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
  open_lesson("direction", 5);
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
  EXPECT_EQ(player().lesson_index(), 1);
}

TEST_F(Presenting, TheTeachersChoiceAndOrderAreRemembered) {
  pick_lessons([](QWidget* dialog) {
    click(dialog->findChild<QWidget*>("short_plan"));
    click(dialog->findChild<QWidget*>("later"));
    dialog->findChild<QListWidget*>()->item(3)->setCheckState(Qt::Unchecked);
  });
  restart();
  show_page("learn");
  EXPECT_EQ(player().course(),
            QStringList({"pixels", "direction", "eigenfaces", "recognising", "failures"}));
  EXPECT_EQ(text_of("step_title"), "Pictures of two pixels");
}

TEST_F(Presenting, TheHandoutHasAPictureForEachStepAndLeavesTheWindowAsItWas) {
  ui::save_course({"rules"});
  restart();
  trigger("scheme_dark");
  open_lesson("rules", 2);
  answer_file(file("handout.pdf"));
  click("handout");
  wait_until([this] { return find<QPushButton>("handout")->text() == "Handout…"; });
  const QByteArray pdf = QByteArray::fromStdString(read_file(scratch.path() / "handout.pdf"));
  EXPECT_TRUE(pdf.startsWith("%PDF"));
  EXPECT_EQ(pdf.count("/Subtype /Image"), 3);
  EXPECT_TRUE(ui::colours().dark);
  EXPECT_EQ(text_of("step_title"), "Why unit length?");
}

TEST_F(Presenting, ACancelledHandoutLeavesNoFile) {
  show_page("learn");
  answer_file(file("handout.pdf"));
  click("handout");
  click("handout");
  wait_until_idle();
  EXPECT_EQ(find<QPushButton>("handout")->text(), "Handout…");
  EXPECT_FALSE(std::filesystem::exists(scratch.path() / "handout.pdf"));
}

}  // namespace
}  // namespace eigenface::test
