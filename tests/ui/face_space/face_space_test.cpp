#include <QClipboard>
#include <QComboBox>
#include <QSlider>
#include <cmath>

#include "core/base/files.h"
#include "tests/ui/support/gui_test.h"
#include "ui/pages/face_space/scatter_view.h"
#include "ui/widgets/images.h"
#include "ui/widgets/labelled_slider.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class FaceSpacePage : public WindowTest {
 protected:
  FaceSpacePage() {
    open_faces();
    show_page("face_space");
  }

  ui::ScatterView* view() const { return find<ui::ScatterView>("scatter"); }
  const ui::Scatter& scatter() const { return view()->scatter().value(); }
  const Basis& basis() const { return *document().model()->basis; }
  QImage picture(const QString& name) const { return find<ui::PictureView>(name)->image(); }
  double sigmas(int weight) const {
    return find<ui::LabelledSlider>(QString("weight_%1").arg(weight))->value();
  }
  /// Measured from the picture's pixels, in standard deviations.
  double weight_in(const QString& name, int component) const {
    const Projection found = project(basis(), ui::to_grey(picture(name)).pixels, component + 1);
    return found.weights[component] / std::sqrt(basis().eigenvalues[component]);
  }
  void open(FaceSet faces) {
    document().reset({.faces = std::move(faces)});
    wait_until_idle();
  }
};

TEST_F(FaceSpacePage, PlacesTrainingFacesWithUnitVarianceAndAddsTheHeldOutOnes) {
  choose(find("axis_up"), 2);
  EXPECT_THAT(scatter().plane().up.label.toStdString(), StartsWith("Component 3"));
  ASSERT_EQ(scatter().cloud().size(), 20);
  double squares = 0;
  for (int member = 0; member < 16; ++member)
    squares += std::pow(scatter().to_place(scatter().pixel_of(member)).y(), 2);
  EXPECT_NEAR(squares / 15, 1, 1e-3);
  EXPECT_TRUE(scatter().cloud().members[16].held_out);
}

TEST_F(FaceSpacePage, TheTwoAxesAreNeverTheSame) {
  choose(find("axis_across"), 1);
  EXPECT_EQ(scatter().plane().across.name, "Component 2");
  EXPECT_EQ(scatter().plane().up.name, "Component 1");
}

TEST_F(FaceSpacePage, ShowsTheFaceThatLivesUnderThePointer) {
  const QPoint at = scatter().to_pixel({0.8, -0.5}).toPoint();
  drag(view(), at + QPoint(30, 30), at);
  EXPECT_NEAR(weight_in("pointed_face", 0), 0.8, 0.05);
  EXPECT_NEAR(weight_in("pointed_face", 1), -0.5, 0.05);
  EXPECT_NEAR(weight_in("pointed_face", 2), 0, 0.05);
}

TEST_F(FaceSpacePage, AClickOnAFaceSelectsItEverywhere) {
  const QPoint at = scatter().pixel_of(5).toPoint();
  const auto& face = scatter().cloud().members.at(scatter().member_at(at));
  ASSERT_NE(document().selection(), face.entry.image);
  click(view(), at);
  EXPECT_EQ(document().selected_image()->name, face.entry.name);
  EXPECT_THAT(find<ui::PictureView>("built_face")->caption().toStdString(),
              HasSubstr(face.entry.name));
}

TEST_F(FaceSpacePage, FollowsTheSharedSelectionAndK) {
  document().select(0);
  EXPECT_THAT(find<ui::PictureView>("built_face")->caption().toStdString(),
              HasSubstr("Trained on"));
  const double third =
      document().model()->gallery->projections.weights(0, 2) / std::sqrt(basis().eigenvalues[2]);
  EXPECT_NEAR(sigmas(3), third, 0.03);
  press(find("k_slider"), Qt::Key_Home);
  EXPECT_FALSE(find("weight_2")->isEnabled());
  EXPECT_NEAR(weight_in("built_face", 2), 0, 0.05);
}

TEST_F(FaceSpacePage, ASliderAddsItsEigenfaceInSigmas) {
  click("mean_face");
  EXPECT_EQ(picture("built_face"), ui::levels_image(reconstruct(basis(), {}), {23, 28}));
  for (int step = 0; step < 20; ++step)
    press(find<ui::LabelledSlider>("weight_2")->slider(), Qt::Key_Right);
  EXPECT_NEAR(weight_in("built_face", 1), 1, 0.05);
  EXPECT_NEAR(weight_in("built_face", 0), 0, 0.05);
}

TEST_F(FaceSpacePage, AMorphEndsAtTheMeanOfTheOtherPerson) {
  choose(find("morph_to"), 3);
  press(find<ui::LabelledSlider>("morph")->slider(), Qt::Key_End);
  double mean = 0;
  for (int member = 0; member < 20; ++member) {
    if (scatter().cloud().members[member].entry.person == "person04")
      mean += scatter().cloud().weights(member, 0) / 5;
  }
  EXPECT_NEAR(weight_in("built_face", 0), mean / std::sqrt(basis().eigenvalues[0]), 0.05);
}

TEST_F(FaceSpacePage, AnotherLanguageKeepsTheAxesAndTheMorph) {
  choose(find("axis_across"), 1);
  choose(find("morph_to"), 3);
  press(find<ui::LabelledSlider>("morph")->slider(), Qt::Key_End);
  const ui::Plane before = scatter().plane();
  const QImage built = picture("built_face");
  switch_language("zh_CN");
  EXPECT_EQ(scatter().plane().across.direction, before.across.direction);
  EXPECT_EQ(scatter().plane().up.direction, before.up.direction);
  EXPECT_EQ(find<ui::LabelledSlider>("morph")->value(), 1);
  EXPECT_EQ(picture("built_face"), built);
}

TEST_F(FaceSpacePage, EachRandomFaceIsNew) {
  click("random_face");
  const QImage first = picture("built_face");
  click("random_face");
  EXPECT_NE(picture("built_face"), first);
  EXPECT_NEAR(weight_in("built_face", 0), sigmas(1), 0.2);
}

TEST_F(FaceSpacePage, TheFaceAtAFisherPlaceLiesAtThatPlace) {
  choose(find("axis_kind"), 1);
  const ui::Plane& plane = scatter().plane();
  EXPECT_EQ(plane.across.name, "Fisher axis 1");
  const QPointF back = plane.place_of(plane.weights_at({2, -1}, basis()));
  EXPECT_NEAR(back.x(), 2, 1e-3);
  EXPECT_NEAR(back.y(), -1, 1e-3);
}

TEST_F(FaceSpacePage, WorksByKeyboard) {
  for (int step = 0; step < 5; ++step) press(view(), Qt::Key_Right);
  EXPECT_NEAR(weight_in("pointed_face", 0),
              scatter().to_place(scatter().plot().center() + QPointF(60, 0)).x(), 0.05);
  document().select(0);
  press(view(), Qt::Key_PageDown);
  EXPECT_EQ(document().selection(), 1);
}

TEST_F(FaceSpacePage, SavesAndCopiesTheScatter) {
  for (const QString name : {"map.csv", "map.pdf"}) {
    answer_file(file(name));
    press(view(), Qt::Key_E, Qt::ControlModifier);
  }
  EXPECT_EQ(std::ranges::count(read_file(scratch / "map.csv"), '\n'), 21);
  EXPECT_THAT(read_file(scratch / "map.pdf"), StartsWith("%PDF"));
  press(view(), Qt::Key_C, Qt::ControlModifier);
  EXPECT_GT(QApplication::clipboard()->image().width(), 1000);
}

TEST_F(FaceSpacePage, AnUnlabelledSetMorphsImagesAndHasNoFisherAxes) {
  choose(find("axis_kind"), 1);
  FaceSet faces = generate_faces({2, 3, {23, 28}});
  for (FaceImage& image : faces.images) image.person.clear();
  open(faces);
  EXPECT_EQ(scatter().plane().across.name, "Component 1");
  EXPECT_FALSE(find("axis_kind")->isEnabled());
  EXPECT_EQ(find<QComboBox>("morph_from")->count(), 6);
}

TEST_F(FaceSpacePage, TwoPicturesAreTooFewForAMap) {
  open(generate_faces({2, 1, {23, 28}}));
  EXPECT_THAT(text_of("empty_advice"), HasSubstr("three different pictures"));
}

}  // namespace
}  // namespace eigenface::test
