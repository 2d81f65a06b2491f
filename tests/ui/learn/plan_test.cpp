#include <QMessageBox>
#include <QSettings>
#include <QTreeWidget>

#include "core/base/files.h"
#include "core/images/codec.h"
#include "tests/support/errors.h"
#include "tests/ui/learn/learn_test.h"
#include "ui/pages/learn/lecture/lesson_list.h"
#include "ui/pages/learn/planning/plan_dialog.h"
#include "ui/widgets/banner.h"

namespace eigenface::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

QStringList steps_in(const ui::LecturePlan& plan) {
  QStringList steps;
  for (const ui::PlanItem& item : plan.items) steps << item.step;
  return steps;
}

std::string with_slides(const std::string& slides) {
  return R"({"format": "eigenface-lab lecture", "version": 1, "slides": [)" + slides + "]}";
}

class Planning : public LearnTest {
 protected:
  /// Runs `edit` on the dialog and accepts it. It is not modal, so its own dialogs can be answered.
  void plan_lecture(const std::function<void()>& edit) {
    ui::PlanDialog dialog(player().plan(), page());
    dialog.show();
    edit();
    dialog.accept();
    player().set_plan(ui::chosen_plan());
  }

  std::string plan_notice() const { return find<ui::Banner>("plan_banner")->text().toStdString(); }

  ui::LecturePlan read_text(const std::string& text) {
    scratch.write("typed.eflecture", text);
    return ui::read_plan(file("typed.eflecture"));
  }
};

TEST_F(GuiTest, TheStandardPlansLastAsLongAsTheySay) {
  for (const int minutes : ui::kStandardMinutes) {
    const ui::LecturePlan plan = ui::standard_plan(minutes);
    EXPECT_EQ(plan.start_of(plan.items.size()), minutes);
    EXPECT_LE(5 * steps_in(plan).filter("quiz").size(), std::ssize(plan.items));
  }
}

TEST_F(Planning, SingleStepsAreChosenOrderedTimedAndRemembered) {
  answer_dialog([this](QWidget* dialog) {
    click("no_step");
    auto* library = find<QTreeWidget>("library");
    for (const int step : {1, 2, 4}) {
      library->setCurrentItem(library->topLevelItem(0)->child(step));
      click("add_steps");
    }
    EXPECT_EQ(text_of("total"), "7 min in all");
    click("earlier");
    type(find("minutes"), "12");
    EXPECT_EQ(text_of("total"), "18 min in all");
    click("later");
    click("later");  // Nothing goes below the summary.
    click_row(find("slides"), 1);
    click("earlier");
    press(dialog, Qt::Key_Return);
  });
  click("plan_lecture");
  EXPECT_EQ(player().slide_count(), 4);
  restart();
  EXPECT_THAT(steps_in(player().plan()),
              ElementsAre("direction/best", "direction/sum", "direction/quiz-1", "summary"));
  EXPECT_EQ(player().plan().items[2].minutes, 12);
  EXPECT_EQ(text_of("step_title"), "Guess first");
}

TEST_F(Planning, WhatIsRemovedOrReplacedCanBeUndoneAndCancelAsksFirst) {
  plan_lecture([this] {
    click("plan_20");
    type(find("notes"), "Breathe");
    click("remove_slides");
    EXPECT_EQ(plan_notice(), "Removed “One number for two”.");
    EXPECT_EQ(text_of("total"), "19 min in all");
    wait_until([this] { return find("undo_plan")->isVisible(); });
    click("undo_plan");
    click("plan_90");
    wait_until([this] { return find("undo_plan")->isVisible(); });
    click("undo_plan");
    answer_question(QMessageBox::Cancel);
    press(find("slides"), Qt::Key_Escape);
  });
  ui::LecturePlan wanted = ui::standard_plan(20);
  wanted.items[0].notes = "Breathe";
  EXPECT_EQ(player().plan(), wanted);
}

TEST_F(Planning, AColleagueOpensTheSlidesPicturesAndNotesFromOneFile) {
  write_file(scratch.path() / "red.png", encode_png(ColourImage{{1, 1}, {255, 0, 0}}));
  scratch.write("words.png", "No picture");
  plan_lecture([this] {
    click("plan_20");
    click("add_own");
    type(find("own_title"), "<i>作业</i>");
    type(find("own_text"), "- [[k]] < 3 *");
    type(find("notes"), "Collect the sheets");
    answer_file(file("words.png"));
    click("own_picture");
    EXPECT_THAT(plan_notice(), HasSubstr("words.png"));
    answer_file(file("red.png"));
    click("own_picture");
    answer_file(file("week 3.eflecture"));
    click("save_plan");
  });
  const ui::LecturePlan mine = player().plan();
  std::filesystem::remove(scratch.path() / "red.png");
  plan_lecture([this] { click("every_step"); });
  plan_lecture([this] {
    answer_file(file("week 3.eflecture"));
    click("open_plan");
  });
  EXPECT_EQ(player().plan(), mine);
  next();
  EXPECT_EQ(text_of("step_title"), "<i>作业</i>");
  QWidget* shown = find("text_slide");
  EXPECT_EQ(shown->accessibleDescription(), "[[k]] < 3 *");
  EXPECT_EQ(shown->grab().toImage().pixelColor(shown->width() * 3 / 4, shown->height() / 2),
            Qt::red);
}

TEST_F(Planning, ATypedPlanNeedsOnlyItsSteps) {
  const ui::LecturePlan plan = read_text(
      "\xEF\xBB\xBF" + with_slides("{\"step\": \"direction/best\"},\r\n{\"title\": \"Tea\"}"));
  EXPECT_THAT(steps_in(plan), ElementsAre("direction/best", "", "summary"));
  EXPECT_EQ(plan.start_of(1), 3);
}

TEST_F(Planning, ABadPlanIsRefusedWithItsCause) {
  const auto reading = [this](const std::string& text) {
    return [this, text] { read_text(text); };
  };
  for (const char* other : {"", "[]", R"({"slides": [{}]})", "%PDF-1.4"})
    EXPECT_THAT(reading(other), refuses(ErrorKind::Unsupported, "not a lecture plan"));
  EXPECT_THAT(reading(with_slides("\n\n{step}")), refuses(ErrorKind::Damaged, "near line 3"));
  EXPECT_THAT(reading(R"({"format": "eigenface-lab lecture", "version": 2})"),
              refuses(ErrorKind::NewerVersion, "later release"));
  for (const auto& [slide, cause] : {std::pair{R"({"step": "direction/worst"})", "direction/worst"},
                                     {R"({"step": 3})", "text in quotes"},
                                     {R"({"stpe": "direction/sum"})", "no step"},
                                     {R"({"title": "", "minutes": -1})", "from 0 to 180"},
                                     {R"({"title": "", "minutes": 1.5})", "whole number"},
                                     {R"({"picture": "AAAA"})", "picture"}}) {
    EXPECT_THAT(reading(with_slides(std::string(R"({"title": ""},)") + slide)),
                testing::AllOf(refuses(ErrorKind::Damaged, "typed.eflecture: Slide 2"),
                               refuses(ErrorKind::Damaged, cause)));
  }
  std::string many = "{}";
  for (int i = 0; i < 500; ++i) many += ",{}";
  EXPECT_THAT(reading(with_slides(many)), refuses(ErrorKind::TooLarge, "500 slides"));
}

TEST_F(LearnInWindow, ABadPlanThatIsDroppedLeavesTheChosenOneAlone) {
  scratch.write("cut.eflecture", with_slides("{"));
  std::string said;
  answer_dialog([&](QWidget* dialog) {
    said = find<ui::Banner>("plan_banner")->text().toStdString();
    dynamic_cast<QDialog&>(*dialog).accept();
  });
  drop(window.get(), {file("cut.eflecture")});
  wait_until([&] { return !said.empty(); });
  EXPECT_THAT(said, HasSubstr("cut.eflecture: This lecture plan is cut short"));
  EXPECT_EQ(player().plan(), ui::plan_of_lessons(ui::lesson_names()));
}

TEST_F(Planning, WholeLessonsChosenInAnEarlierReleaseAreStillChosen) {
  QSettings().setValue("lessons", QStringList{"units", "rules"});
  EXPECT_EQ(ui::chosen_plan(), ui::plan_of_lessons({"units", "rules"}));
}

}  // namespace
}  // namespace eigenface::test
