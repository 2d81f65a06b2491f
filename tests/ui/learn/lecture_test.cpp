#include <QHeaderView>
#include <QRegularExpression>

#include "core/base/files.h"
#include "core/sources/source.h"
#include "tests/ui/learn/learn_test.h"
#include "ui/pages/learn/lecture/recorder.h"
#include "ui/pages/learn/parts/tables.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::test {
namespace {

using testing::HasSubstr;

ui::LecturePlan plan_of(const QStringList& steps) {
  ui::LecturePlan plan;
  for (const QString& step : steps) plan.add({step});
  return plan;
}

/// A live number, as the slide's formula prints it.
double printed(const ui::Slide& slide, const QString& name) {
  const QRegularExpression slot("\\\\live\\{" + name + "\\}\\{([^}]*)");
  return std::stod(
      slot.match(slide.formula).captured(1).remove(',').replace("−", "-").toStdString());
}

qsizetype pages_in(const QByteArray& pdf) { return pdf.count("/Type /Page\n"); }

class Recording : public GuiTest {
 protected:
  static void expect_failures_and_repairs(const FaceSet& faces) {
    const ui::Lecture lecture =
        ui::record_lecture(plan_of({"failures/align", "failures/correct-light", "fisher/light",
                                    "failures/shift", "failures/light", "recognising/wall"}),
                           {faces});
    for (int i = 0; i < 3; ++i) {
      const ui::Slide& repair = lecture.slides[i];
      EXPECT_GT(printed(repair, "after"), printed(repair, "before")) << repair.title.toStdString();
    }
    for (const ui::Slide& failure : {lecture.slides[3], lecture.slides[4]}) {
      EXPECT_GT(printed(failure, "own"), printed(failure, "others")) << failure.title.toStdString();
    }
    EXPECT_LT(printed(lecture.slides[5], "wall"), printed(lecture.slides[5], "limit"));
  }
};

using RecordingOnRealData = Recording;

TEST_F(Recording, EachFailureFailsAndEachRepairHelpsUntouched) {
  expect_failures_and_repairs(generate_faces({8, 5}));
}

TEST_F(RecordingOnRealData, EachFailureFailsAndEachRepairHelpsUntouched) {
  const std::string data = qgetenv("EIGENFACE_TEST_DATA").toStdString();
  if (data.empty()) GTEST_SKIP() << "EIGENFACE_TEST_DATA is not set.";
  expect_failures_and_repairs(load_faces(data + "/faces/att"));
}

TEST_F(Recording, AStepShowsItsPointWhateverCameBefore) {
  const ui::Lecture lecture = ui::record_lecture(
      plan_of({"direction/sum", "direction/best", "direction/project", "direction/lagrange",
               "space/second-axis", "rules/centre", "fisher/ratio"}),
      {});
  EXPECT_EQ(lecture.slides[0].cloud.value().angle, 70);
  const ui::Slide& best = lecture.slides[1];
  EXPECT_EQ(best.title, "Most variance is least error");
  EXPECT_NEAR(best.cloud.value().angle, 25, 0.5);
  EXPECT_EQ(best.cloud->points.size(), 18U);
  EXPECT_EQ(printed(best, "variance"), printed(best, "first"));
  EXPECT_THAT(lecture.slides[3].prose.toStdString(), HasSubstr(R"(<span data-value="gap">0°<)"));
  EXPECT_EQ(printed(lecture.slides[4], "along"), printed(lecture.slides[4], "second"));
  EXPECT_GT(printed(lecture.slides[5], "error"), printed(lecture.slides[5], "least"));
  EXPECT_GT(printed(lecture.slides[6], "ratio"), 5);
}

TEST_F(Recording, TheNumbersOfEachStepBearOutItsWordsUntouched) {
  struct Claim {
    QString step;
    QString smaller;
    QString larger;
  };
  const std::vector<Claim> claims{{"rules/unit-length", "first", "variance"},
                                  {"rules/orthogonal", "total", "variance"},
                                  {"space/view", "kept", "total"},
                                  {"units/pixels", "high", "ratio"},
                                  {"filling/paint", "filled", "rival"},
                                  {"filling/scattered", "filled", "rival"},
                                  {"patches/count", "patches", "pixels"},
                                  {"patches/crowd", "others", "before"},
                                  {"beyond/nmf", "pca", "other"},
                                  {"fisher/faces", "count", "people"}};
  ui::LecturePlan plan;
  for (const Claim& claim : claims) plan.add({claim.step});
  const ui::Lecture lecture = ui::record_lecture(plan, {generate_faces({3, 4, {46, 56}})});
  for (int i = 0; const auto& [step, smaller, larger] : claims) {
    const ui::Slide& slide = lecture.slides[i++];
    EXPECT_LT(printed(slide, smaller), printed(slide, larger)) << step.toStdString();
  }
}

TEST_F(Recording, HoldsSafeTextQuizzesAndTheGivenFacesButNoNotes) {
  ui::LecturePlan plan = plan_of({"eigenfaces/mean", "eigenfaces/quiz-1"});
  plan.add({.notes = "secret", .title = "Mine", .text = "<script>&\n- one\n- two"});
  const ui::Lecture lecture = ui::record_lecture(plan, {generate_faces({2, 3, {10, 12}})});
  ASSERT_EQ(lecture.slides.size(), 4U);
  EXPECT_EQ(printed(lecture.slides[0], "count"), 6);
  EXPECT_EQ(lecture.slides[0].picture.width(), 1440);
  EXPECT_EQ(lecture.slides[1].quiz.value().choices.at(0).text, "99");
  EXPECT_EQ(lecture.slides[2].prose, "<p>&lt;script&gt;&amp;</p><ul><li>one</li><li>two</li></ul>");
  EXPECT_EQ(lecture.slides[3].title, "Summary");

  const ui::Slide faceless = ui::record_lecture(plan, {}).slides[0];
  EXPECT_TRUE(faceless.picture.isNull());
  EXPECT_THAT(faceless.notice.toStdString(), HasSubstr("This lesson needs"));
}

TEST_F(LearnTest, TheHandoutComesWithOrWithoutAnswersAndLeavesTheWindowAsItWas) {
  player().set_plan(plan_of({"rules/centre", "rules/unit-length", "rules/quiz-1"}));
  ui::apply_theme({ui::Scheme::Dark});
  open_step("rules/unit-length");
  const auto saved = [this](const std::string& kind) {
    answer_file(file(QString::fromStdString(kind + ".pdf")));
    find<QAction>(QString::fromStdString("handout_" + kind))->trigger();
    wait_until([this] { return find("handout")->isVisible(); });
    wait_until_idle();
    return QByteArray::fromStdString(read_file(scratch.path() / (kind + ".pdf")));
  };
  const QByteArray plain = saved("plain");
  EXPECT_EQ(plain.count("/Subtype /Image"), 2);
  EXPECT_EQ(pages_in(saved("answers")), pages_in(plain) + 1);
  EXPECT_TRUE(ui::colours().dark);
  EXPECT_EQ(text_of("step_title"), "Why unit length?");
}

TEST_F(GuiTest, OnlyThePresentersHandoutHasTheNotes) {
  const ui::Lecture lecture{"Title", {}, {ui::Slide{{.title = "Slide"}}}};
  EXPECT_EQ(pages_in(ui::handout_pdf(lecture, false)), 1);
  EXPECT_EQ(pages_in(ui::handout_pdf(lecture, false, {QString("note\n").repeated(200)})), 2);
}

TEST_F(LearnTest, ACancelledHandoutLeavesNoFile) {
  answer_file(file("handout.pdf"));
  find<QAction>("handout_plain")->trigger();
  click("cancel_handout");
  wait_until_idle();
  EXPECT_TRUE(find("handout")->isVisible());
  EXPECT_FALSE(std::filesystem::exists(scratch.path() / "handout.pdf"));
}

TEST_F(GuiTest, ASheetShowsEachColumnHeadWholeOrNotAtAll) {
  ui::SheetView view("cars");
  view.set_sheet({ui::teaching_table("cars").columns});
  view.show();
  for (int width = 200; width < 800; width += 75) {
    view.resize(width, 200);
    QApplication::processEvents();
    const int room = view.viewport()->width();
    for (int column = 0; column < 5 && view.columnViewportPosition(column) < room; ++column) {
      EXPECT_GE(view.columnWidth(column), view.horizontalHeader()->sectionSizeHint(column));
      EXPECT_LE(view.columnViewportPosition(column) + view.columnWidth(column), room);
    }
  }
}

}  // namespace
}  // namespace eigenface::test
