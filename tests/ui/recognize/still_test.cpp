#include <QClipboard>
#include <QComboBox>
#include <QListWidget>

#include "core/images/align.h"
#include "core/images/planes.h"
#include "core/recognition/comparison.h"
#include "tests/ui/recognize/camera_test.h"
#include "ui/charts/plot.h"
#include "ui/widgets/images.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface {
namespace {

using testing::HasSubstr;

class RecognizeStill : public test::CameraTest {
 protected:
  void open(const GeneratorOptions& options = {8, 5, {23, 28}}) {
    open_faces(options);
    show_page("recognize");
  }

  /// A photo of two people, on a model of cropped faces.
  void show_selfie() {
    open({4, 4, {69, 84}});
    const auto people = test::cast(6, 1);
    give({photo("two.png", test::staged({people[4][0], people[5][0]}))});
    ASSERT_EQ(boxes().size(), 2);
  }

  QImage aligned() const { return find<ui::PictureView>("aligned")->image(); }
  ui::Plot* plot() const { return find<ui::Plot>("verdict_plot"); }
  Recognition expected() const {
    return document().recognizer()->recognize_prepared(*document().selected_image()->original);
  }
};

TEST_F(RecognizeStill, AClassifierShowsWhyItChose) {
  open();
  EXPECT_FALSE(find("decision")->isVisible());
  document().set_options({.classifier = "vote:3"});
  wait_until_idle();
  EXPECT_TRUE(find("decision")->isVisible());
  EXPECT_THAT(find<ui::PictureView>("decision_1")->caption().toStdString(),
              testing::AllOf(HasSubstr(document().selected_image()->person),
                             testing::ContainsRegex("[Vv]otes")));
}

TEST_F(RecognizeStill, AnEmptyProjectLeadsToEnrolment) {
  show_page("recognize");
  EXPECT_EQ(text_of("empty_title"), "Nobody is enrolled yet");
  click("empty_action");
  EXPECT_EQ(window->current_page()->id(), "enrol");
}

TEST_F(RecognizeStill, OffersHeldOutProbesFirstAndShowsTheCoresAnswer) {
  open();
  click_row(find("probes"), 3);
  wait_until_idle();
  EXPECT_EQ(document().selected_image()->name, "person04/05.png");
  EXPECT_EQ(text_of("explanation"), expected().explanation.text());
  EXPECT_THAT(text_of("remarks"), HasSubstr("held-out"));
  EXPECT_EQ(aligned(), ui::to_qimage(expected().aligned));
  EXPECT_EQ(plot()->chart().series.back().x, std::vector{expected().match});
  EXPECT_EQ(plot()->chart().series.back().y, std::vector{expected().residual});
  EXPECT_EQ(plot()->chart().regions.size(), 3);
  EXPECT_FALSE(plot()->isVisible());
  EXPECT_THAT(text_of("expected_rates"), HasSubstr("With no threshold"));
}

TEST_F(RecognizeStill, ShowsEachStepAndEachPersonsScoreAgainstTheScoreNeeded) {
  open();
  const Recognition result = expected();
  EXPECT_EQ(find<ui::PictureView>("found")->image(), ui::to_qimage(result.found));
  EXPECT_EQ(find<ui::PictureView>("compared")->image(), ui::to_qimage(result.compared));
  EXPECT_FALSE(find("agreement_scale")->isVisible());
  ASSERT_EQ(find<QListWidget>("scores")->count(), 8);
  const QListWidgetItem& first = *find<QListWidget>("scores")->item(0);
  EXPECT_EQ(first.text().toStdString(), result.scores[0].person);
  EXPECT_EQ(first.data(Qt::AccessibleDescriptionRole).toString(),
            QString("%1 · needs %2 or less")
                .arg(qRound(result.scores[0].score))
                .arg(qRound(result.scores[0].needed)));
}

TEST_F(RecognizeStill, ANeighbourCanBeSelectedAndIsCalledATrainingImage) {
  open();
  const GalleryEntry nearest = document().model()->gallery->entries[expected().neighbors[0].entry];
  click_row(find("scores"), 0);
  wait_until_idle();
  EXPECT_EQ(document().selection(), nearest.image);
  EXPECT_EQ(text_of("verdict"), nearest.person);
  EXPECT_THAT(text_of("remarks"), HasSubstr("training image"));
}

TEST_F(RecognizeStill, TakesDroppedOpenedAndPastedPictures) {
  open();
  give({photo("wall.png", Image({23, 28}, 128))});
  EXPECT_EQ(text_of("verdict"), "Not a face");

  answer_file(photo("copy.png", *document().project().faces.images[0].original));
  click_and_wait("open_probe");
  EXPECT_EQ(text_of("verdict"), "person01");
  EXPECT_THAT(text_of("remarks"), HasSubstr("training image"));

  QApplication::clipboard()->setImage(
      ui::to_qimage(*document().project().faces.images[5].original));
  trigger("paste");
  wait_until_idle();
  EXPECT_EQ(text_of("verdict"), "person02");
}

TEST_F(RecognizeStill, FollowsK) {
  open();
  const QImage before = find<ui::PictureView>("compared")->image();
  document().set_components(2);
  wait_until_idle();
  EXPECT_NE(find<ui::PictureView>("compared")->image(), before);
  EXPECT_EQ(text_of("explanation"), expected().explanation.text());
}

TEST_F(RecognizeStill, ThresholdsMoveByPointerAndKeyAndCanBeReset) {
  open();
  show_view(ThresholdsView);
  QApplication::processEvents();
  const Thresholds calibrated = document().model()->thresholds();
  const std::string rates = text_of("expected_rates");
  const auto pixel = [&](double x, double y) { return plot()->to_pixel({x, y}).toPoint(); };
  drag(plot(), pixel(calibrated.match, calibrated.residual / 2), pixel(0, calibrated.residual / 2));
  wait_until_idle();
  EXPECT_EQ(text_of("verdict"), "Unknown");
  EXPECT_NE(text_of("expected_rates"), rates);

  for (int step = 0; step < 100; ++step) press(plot(), Qt::Key_Down);
  wait_until_idle();
  EXPECT_EQ(text_of("verdict"), "Not a face");

  click_and_wait("reset_thresholds");
  EXPECT_EQ(document().model()->thresholds(), calibrated);
  EXPECT_EQ(text_of("expected_rates"), rates);

  trigger("undo");
  EXPECT_LT(document().model()->thresholds().match, calibrated.match);
  EXPECT_EQ(find<QComboBox>("false_accept_rate")->currentIndex(), -1);
  trigger("undo");
  EXPECT_EQ(document().model()->thresholds(), calibrated);
}

TEST_F(RecognizeStill, AHeldOutColourFaceIsPlottedWhereItsVerdictPutsIt) {
  FaceSet faces = generate_faces({3, 3, {23, 28}});
  for (FaceImage& image : faces.images) {
    Image planes = with_planes(*image.original, kColourPlanes);
    std::fill_n(planes.pixels.begin(), planes.size.area(), 200);
    image.colour = std::make_shared<ColourImage>(to_colour(planes));
    image.original = std::make_shared<GreyImage>(luminance(planes));
    image.location = FaceLocation{{2, 4, 19, 19}};
  }
  faces.images[0].held_out = true;
  RecipeOptions options{.size = Size{23, 28}};
  options.crop = Crop::Face;
  options.color = true;
  document().reset({faces, options});
  wait_until_idle();
  show_page("recognize");
  const std::vector<ui::Series>& series = plot()->chart().series;
  ASSERT_EQ(series.size(), 2);
  EXPECT_EQ(series[0].x, series[1].x);
  EXPECT_EQ(series[0].y, series[1].y);
}

TEST_F(RecognizeStill, AHigherFalseAcceptRateWidensTheThreshold) {
  open();
  show_view(ThresholdsView);
  const double before = document().model()->thresholds().match;
  choose(find("false_accept_rate"), find<QComboBox>("false_accept_rate")->findData(0.2));
  wait_until_idle();
  EXPECT_EQ(document().model()->recipe.false_accept, 0.2);
  EXPECT_GT(plot()->chart().markers[0].value, before);
}

TEST_F(RecognizeStill, SaysHowFewPeopleAreMatched) {
  open({2, 5, {23, 28}});
  EXPECT_EQ(text_of("measure"), score_kind(*document().model()).name.text());
  EXPECT_EQ(find<QListWidget>("scores")->count(), 2);
  EXPECT_THAT(text_of("expected_rates"), HasSubstr("too few people"));
}

TEST_F(RecognizeStill, AnUnlabelledSetSaysWhatRecognitionNeeds) {
  FaceSet faces = generate_faces({3, 3, {23, 28}});
  for (FaceImage& image : faces.images) image.person.clear();
  document().reset({faces});
  show_page("recognize");
  EXPECT_THAT(text_of("explanation"), HasSubstr("give each a folder"));
}

TEST_F(RecognizeStill, ASelfieIsFramedAndEachFaceCanBePicked) {
  ASSERT_NO_FATAL_FAILURE(show_selfie());
  EXPECT_THAT(text_of("remarks"), HasSubstr("framed like the mean face"));
  const FaceLocation other = face_view()->faces()[1].location;
  click(face_view(), at(other.box.centre()));
  wait_until_idle();
  EXPECT_EQ(aligned(),
            ui::to_qimage(document().recognizer()->frame(*document().picture()->image, other)));

  press(face_view(), Qt::Key_Space);
  wait_until_idle();
  EXPECT_EQ(document().picture()->location, face_view()->faces()[0].location);
}

TEST_F(RecognizeStill, ANameGoesToOneFaceAlsoAfterAClick) {
  open({4, 4, {69, 84}});
  document().set_manual_thresholds(Thresholds{1e9, 1e9});
  const auto people = test::cast(1, 2);
  give({photo("twins.png", test::staged(people[0]))});
  ASSERT_EQ(labels().count("Unknown"), 1) << labels().join(',').toStdString();
  const QStringList before = labels();
  click(face_view(), at(boxes()[before.indexOf("Unknown")].location.box.centre()));
  wait_until_idle();
  EXPECT_EQ(labels(), before);
  EXPECT_THAT(text_of("explanation"), HasSubstr("one face only"));
}

TEST_F(RecognizeStill, TheBoxAndTheEyesCanBeCorrected) {
  ASSERT_NO_FATAL_FAILURE(show_selfie());
  const FaceLocation found = face_view()->faces()[0].location;
  const QImage before = aligned();
  const Eyes eyes = eyes_of(found);
  drag(face_view(), at(eyes.left), at({eyes.left.x, eyes.left.y + 10}));
  wait_until_idle();
  const auto now = [&] { return document().picture()->location.value(); };
  EXPECT_NEAR(now().eyes->left.y, eyes.left.y + 10, 1.5);
  EXPECT_EQ(now().eyes->right, eyes.right);
  EXPECT_NE(aligned(), before);

  drag(face_view(), at(eyes.right), at({0, eyes.right.y}));
  EXPECT_GT(now().eyes->right.x, now().eyes->left.x) << "The eyes never cross.";

  const Point chin{found.box.centre().x, found.box.y + 0.9 * found.box.height};
  drag(face_view(), at(chin), at({chin.x + 15, chin.y}));
  EXPECT_NEAR(now().box.x, found.box.x + 15, 1.5);
  press(face_view(), Qt::Key_Plus);
  wait_until_idle();
  EXPECT_GT(now().box.width, found.box.width);
  EXPECT_EQ(boxes().size(), 2);
}

}  // namespace
}  // namespace eigenface
