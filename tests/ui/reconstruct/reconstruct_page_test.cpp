#include <QClipboard>
#include <QTest>
#include <QVariantAnimation>

#include "core/base/files.h"
#include "core/images/transform.h"
#include "core/reconstruction/reconstruction.h"
#include "core/reconstruction/series.h"
#include "tests/ui/support/gui_test.h"
#include "ui/charts/plot.h"
#include "ui/widgets/images.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::test {

using testing::HasSubstr;

class ReconstructPageTest : public WindowTest {
 protected:
  void SetUp() override {
    open_faces();
    show_page("reconstruct");
  }

  ui::PictureView* view(const QString& name) { return find<ui::PictureView>(name); }
  Image pixels(const QString& name) { return ui::to_grey(view(name)->image()); }
  std::string caption(const QString& name) { return view(name)->caption().toStdString(); }
};

TEST_F(ReconstructPageTest, ShowsTheCoresErrorAndThreeCurves) {
  document().set_components(5);
  const double rmse =
      reconstruct_face(*document().model()->basis, *document().selected_image()->original, 5).rmse;
  EXPECT_THAT(caption("original"), HasSubstr("held out"));
  EXPECT_THAT(caption("error_map"), HasSubstr(QString::number(rmse, 'f', 1).toStdString()));
  const ui::Chart& chart = find<ui::Plot>("error_plot")->chart();
  ASSERT_EQ(chart.series.size(), 3U);
  EXPECT_NEAR(chart.series[2].y[5], rmse, 1e-2);
  // (6 x 644 + 16 x 5) / (16 x 644)
  EXPECT_EQ(text_of("storage"),
            "One face: 5 numbers in place of 644.\nThe whole set: 38% of the numbers.");
}

TEST_F(ReconstructPageTest, ATrainingFaceSaysSoAndIsExactAtFullRank) {
  click("previous_face");
  click("growth_9");
  EXPECT_EQ(document().components(), 15);
  EXPECT_THAT(caption("original"), HasSubstr("used in training"));
  EXPECT_THAT(caption("error_map"), HasSubstr("exact"));
  EXPECT_EQ(pixels("rebuilt"), pixels("original"));
}

TEST_F(ReconstructPageTest, CoversAddsNoiseAndRestores) {
  const Image clean = pixels("original");
  ui::PictureView* original = view("original");
  drag(original, original->from_picture({5, 10}).toPoint(),
       original->from_picture({15, 14}).toPoint());
  EXPECT_EQ(pixels("original").at(10, 12), 0);
  EXPECT_EQ(pixels("original").at(10, 20), clean.at(10, 20));
  EXPECT_GT(pixels("rebuilt").at(10, 12), 0);
  click("restore_face");
  EXPECT_EQ(pixels("original"), clean);
  press(find("noise")->focusProxy(), Qt::Key_End);
  EXPECT_NE(pixels("original"), clean);
  EXPECT_THAT(caption("error_map"), HasSubstr("undamaged"));
  click("show_damage");
  EXPECT_FALSE(find("noise")->isVisible());
  EXPECT_EQ(pixels("original"), clean);
}

TEST_F(ReconstructPageTest, RepairFillsInTheCoverAsTheCoreDoes) {
  const Image clean = pixels("original");
  EXPECT_FALSE(find("repair")->isVisible());
  click("show_damage");
  EXPECT_FALSE(find("repair")->isEnabled());
  click("cover_eyes");
  click("repair");
  wait_until_idle();
  const std::vector<Box> eyes{{3, 10, 17, 5}};
  ASSERT_EQ(pixels("original"), blacked_out(clean, eyes));
  const std::vector<float> levels =
      repaired(*document().model()->basis, clean, eyes, document().components());
  EXPECT_EQ(pixels("rebuilt"), to_image(levels, clean.size));
  EXPECT_THAT(
      caption("error_map"),
      HasSubstr("covered: " +
                QString::number(std::sqrt(hidden_mse(clean, levels, eyes)), 'f', 1).toStdString()));
  click("repair");
  EXPECT_THAT(caption("rebuilt"), HasSubstr("Reconstruction"));
}

TEST_F(ReconstructPageTest, ADoubleClickOnThePeopleIconRemovesNothing) {
  const int images = document().edited().faces.size();
  const QWidget* people = find("choose_face");
  QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {},
                     people->mapTo(window.get(), people->rect().center()));
  wait_until_idle();
  EXPECT_EQ(document().edited().faces.size(), images);
  EXPECT_EQ(document().history().count(), 0);
  EXPECT_TRUE(people->isVisible());
}

TEST_F(ReconstructPageTest, ThePeopleIconChoosesAnImageInPlace) {
  click("choose_face");
  click_row(find("face_chooser"), 2);
  EXPECT_EQ(document().selection(), 2);
  EXPECT_EQ(pixels("original"), *document().project().faces.images[2].original);
}

TEST_F(ReconstructPageTest, EachStripIsSavedWholeWithItsLabels) {
  const auto saved = [&](const QString& picture) {
    answer_file(file(picture + ".svg"));
    view(picture)->parentWidget()->findChild<QAction*>("save_strip")->trigger();
    return read_file(scratch / (picture.toStdString() + ".svg"));
  };
  using testing::AllOf;
  EXPECT_THAT(saved("original"),
              AllOf(HasSubstr("held out: never seen"), HasSubstr("Error: "), HasSubstr("23×28")));
  EXPECT_THAT(saved("growth_0"), AllOf(HasSubstr(">k = 1<"), HasSubstr(">k = 15<"),
                                       HasSubstr("MSE "), HasSubstr(">Unseen face<")));
  click("show_sum");
  EXPECT_FALSE(find("growth_0")->isVisible());
  EXPECT_THAT(saved("term_1"), AllOf(HasSubstr(" w₁<"), HasSubstr(" w₃<"), HasSubstr("+ … =")));
}

TEST_F(ReconstructPageTest, TheBuildUpLeavesKAlone) {
  document().set_components(9);
  click("play_build_up");
  auto* clock = find<QVariantAnimation>();
  clock->setCurrentTime(clock->duration() / 2);
  EXPECT_THAT(caption("rebuilt"), HasSubstr("from 2 eigenfaces"));
  EXPECT_EQ(document().components(), 9);
  show_page("faces");
  show_page("reconstruct");
  EXPECT_THAT(caption("rebuilt"), HasSubstr("from 9 eigenfaces"));
}

TEST_F(ReconstructPageTest, RebuildsAPastedPicture) {
  const Image stranger = *generate_faces({1, 1, {23, 28}, 9}).images[0].original;
  QApplication::clipboard()->setImage(ui::to_qimage(stranger));
  trigger("paste");
  wait_until_idle();
  EXPECT_EQ(pixels("original"), stranger);
  EXPECT_THAT(caption("original"), HasSubstr("not in the project"));
}

TEST_F(ReconstructPageTest, APastedTrainingPictureSaysThatItIsOne) {
  QApplication::clipboard()->setImage(
      ui::to_qimage(*document().project().faces.images[0].original));
  trigger("paste");
  wait_until_idle();
  ASSERT_TRUE(document().picture());
  EXPECT_THAT(caption("original"), HasSubstr("used in training"));
}

TEST_F(ReconstructPageTest, ADamagedPictureIsRefusedByName) {
  scratch.write("broken.png", "not a picture");
  drop(window.get(), {file("broken.png")});
  wait_until_idle();
  EXPECT_THAT(notice(), HasSubstr("broken.png"));
  EXPECT_FALSE(document().picture());
}

}  // namespace eigenface::test
