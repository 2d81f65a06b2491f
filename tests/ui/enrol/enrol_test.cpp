#include <QClipboard>
#include <QLineEdit>
#include <QMessageBox>

#include "core/images/align.h"
#include "tests/ui/recognize/camera_test.h"
#include "ui/pages/enrol/shot_tray.h"
#include "ui/widgets/images.h"

namespace eigenface {
namespace {

using testing::HasSubstr;

/// A face that fills its photo spares the search for small ones.
Image close_up(const Image& face) { return test::staged({face}, {160, 190}); }

class Enrol : public test::CameraTest {
 protected:
  Enrol() { trigger("enrol_someone"); }

  QStringList photos_of(int person) const {
    QStringList files;
    for (const Image& picture : people[person]) {
      files << photo(QString("%1.png").arg(files.size()), close_up(picture));
    }
    return files;
  }

  void enrol(const QString& name, const QStringList& files) {
    type(find("person_name"), name);
    if (!files.isEmpty()) give(files);
    click_and_wait("enrol_person");
  }

  void enrol_despite_warnings(const QString& name, const QStringList& files) {
    enrol(name, files);
    if (!banner("warnings").empty()) click_and_wait("enrol_person");
  }

  /// Each pose stays for some frames, and for longer than guided capture waits between pictures.
  QString video_of(int person, int frames_of_pose = 1) const {
    std::vector<Image> frames;
    for (const Image& pose : people[person])
      frames.insert(frames.end(), frames_of_pose, test::staged({pose}, {240, 180}));
    return video("poses.avi", frames, frames_of_pose);
  }

  ui::ShotTray* tray() const { return find<ui::ShotTray>(); }
  const std::vector<FaceImage>& images() const { return document().project().faces.images; }

  const std::vector<std::vector<Image>> people = test::cast(2, 3);
};

TEST_F(Enrol, PhotosAndANameMakeAProjectThatCanBeUndone) {
  give(photos_of(0));
  type(find("person_name"), "   ");
  EXPECT_FALSE(find("enrol_person")->isEnabled());
  EXPECT_TRUE(images().empty());
  type(find("person_name"), " A & B ");
  press(find("person_name"), Qt::Key_Return);
  wait_until_idle();
  ASSERT_EQ(images().size(), 3);
  EXPECT_EQ(images()[0].person, "A & B");
  EXPECT_EQ(document().model()->recipe.crop, Crop::Face);
  EXPECT_EQ(tray()->count(), 0);

  click_and_wait("undo_enrolment");
  EXPECT_TRUE(images().empty());
  EXPECT_EQ(text_of("enrolled"), "Nobody is enrolled yet.");
}

TEST_F(Enrol, PicturesCanBePastedAndDiscarded) {
  give(photos_of(0));
  click_row(tray(), 1);
  click("discard_shot");
  press(tray(), Qt::Key_Delete);
  ASSERT_EQ(tray()->count(), 1);
  EXPECT_EQ(tray()->shots()[0].name, "0.png");

  QApplication::clipboard()->setImage(ui::to_qimage(close_up(people[0][1])));
  trigger("paste");
  trigger("paste");  // While the first is still being searched for faces.
  wait_until_idle();
  EXPECT_EQ(window->current_page()->id(), "enrol");
  EXPECT_EQ(tray()->usable_count(), 3);
}

TEST_F(Enrol, UndoAndPasteWorkWhileTheNameHasTheFocus) {
  enrol("A", photos_of(0));
  press(find("person_name"), Qt::Key_Z, Qt::ControlModifier);
  wait_until_idle();
  EXPECT_TRUE(images().empty());

  QApplication::clipboard()->setImage(ui::to_qimage(close_up(people[0][1])));
  press(find("person_name"), Qt::Key_V, Qt::ControlModifier);
  wait_until_idle();
  EXPECT_EQ(tray()->usable_count(), 1);
}

TEST_F(Enrol, QuittingAsksAboutPicturesThatAreNotEnrolled) {
  give(photos_of(0).mid(0, 1));
  answer_question(QMessageBox::Cancel);
  EXPECT_FALSE(window->close());
  answer_question(QMessageBox::Discard);
  EXPECT_TRUE(window->close());
}

TEST_F(Enrol, AnotherLanguageKeepsTheNameThePicturesAndTheWarnings) {
  enrol("A", photos_of(0).mid(0, 1));
  enrol("Twin", photos_of(0).mid(0, 2));
  click_row(tray(), 1);
  show_page("faces");
  switch_language("zh_CN");
  EXPECT_NE(window->findChild<ui::Page*>("enrol")->unfinished_work(), "");
  show_page("enrol");
  EXPECT_EQ(find<QLineEdit>("person_name")->text(), "Twin");
  EXPECT_EQ(tray()->count(), 2);
  EXPECT_EQ(tray()->current_row(), 1);
  click_and_wait("enrol_person");
  EXPECT_EQ(images().size(), 3);
}

TEST_F(Enrol, AnotherLanguageDoesNotStopTheCapture) {
  QObject::connect(
      feed(), &ui::LiveFeed::frame_shown, feed(), [this] { window->switch_language("zh_CN"); },
      Qt::SingleShotConnection);
  give({video_of(0, 8)});
  wait_until([&] { return find<ui::Page>("enrol")->title() != "Enrol"; });
  wait_until_idle();
  EXPECT_EQ(tray()->count(), 3);
}

TEST_F(Enrol, SaysThatThereIsOneSittingUntilASecondIsAdded) {
  enrol("A", {video_of(0)});
  EXPECT_THAT(banner("outcome"), HasSubstr("one sitting"));
  click("add_sitting");
  EXPECT_TRUE(feed()->is_running() && feed()->source().camera);
  feed()->stop();

  give({video_of(0)});
  for (int press = 0; press < 2 && tray()->count() > 0; ++press) click_and_wait("enrol_person");
  EXPECT_EQ(images().front().name, "A/sitting1-01.png");
  EXPECT_EQ(images().back().name, "A/sitting2-03.png");
  EXPECT_EQ(banner("outcome"), "A is enrolled. Add someone else, or try it out.");
}

TEST_F(Enrol, ANameFromOneSittingOffersAnother) {
  enrol("A", {video_of(0)});
  show_page("recognize");
  document().set_manual_thresholds(Thresholds{1e9, 1e9});
  give(photos_of(1).mid(0, 1));
  EXPECT_THAT(banner("sitting_advice"), HasSubstr("one sitting"));
  click("add_sitting");
  EXPECT_EQ(window->current_page()->id(), "enrol");
  EXPECT_EQ(find<QLineEdit>("person_name")->text(), "A");
  EXPECT_TRUE(feed()->is_running() && feed()->source().camera);
}

TEST_F(Enrol, MarksThePictureThatLooksLikeSomeoneElse) {
  enrol("A", photos_of(0));
  enrol("B",
        {photo("wall.png", test::staged({}, {40, 40})), photo("a.png", close_up(people[0][1]))});
  EXPECT_THAT(banner("warnings"), HasSubstr("looks like A"));
  EXPECT_EQ(tray()->shots()[0].taken_for, "");
  EXPECT_EQ(tray()->shots()[1].taken_for, "A");
  EXPECT_THAT(text_of("hint"), HasSubstr("taken for A"));
}

TEST_F(Enrol, TheFaceClickedInAGroupStartsAnEnrolmentOfItsOwn) {
  enrol("A", photos_of(0));
  type(find("person_name"), "Unfinished");
  give(photos_of(0).mid(0, 2));
  show_page("recognize");
  give({photo("group.png", test::staged({people[0][0], people[1][0]}))});
  const FaceLocation clicked = face_view()->faces().at(1).location;
  click(face_view(), at(clicked.box.centre()));
  wait_until_idle();
  click_and_wait("enrol_someone");
  ASSERT_EQ(tray()->count(), 1);
  EXPECT_EQ(tray()->current()->faces.at(tray()->current()->chosen), clicked);
  EXPECT_EQ(find<QLineEdit>("person_name")->text(), "");
  EXPECT_THAT(banner("waiting"), HasSubstr("Unfinished"));

  enrol_despite_warnings("B", {});
  EXPECT_EQ(images().size(), 4);
  EXPECT_EQ(find<QLineEdit>("person_name")->text(), "Unfinished");
  EXPECT_EQ(tray()->count(), 2);
}

TEST_F(Enrol, ANameInOtherCapitalsIsPointedOutFirst) {
  enrol("Ann", photos_of(0));
  enrol("ann", photos_of(1));
  EXPECT_THAT(banner("warnings"), HasSubstr("differs from “Ann” only in its capitals"));
  EXPECT_EQ(images().size(), 3);
}

TEST_F(Enrol, QuittingAsksWhileFilesAreBeingWritten) {
  ui::Task writing(document().tasks(), std::chrono::hours(1));
  writing.writes_files = true;
  writing.start(
      {}, [](const Job&) { return 0; }, [](int) {});
  answer_question(QMessageBox::Cancel);
  EXPECT_FALSE(window->close());
  writing.cancel();
  EXPECT_TRUE(window->close());
}

TEST_F(Enrol, OnePictureIsEnrolledByTheDocumentAlone) {
  window->storage().start_empty(Preset::Photos);
  document().enrol_picture("A", std::make_shared<GreyImage>(close_up(people[0][2])), {});
  wait_until_idle();
  ASSERT_EQ(images().size(), 1);
  EXPECT_EQ(images().back().name, "A/1.png");
  EXPECT_EQ(document().history().undoText(), "Enrol A");
}

TEST_F(Enrol, TheFriendsButtonKeepsThoseEnrolledAndAStrangerComesAlong) {
  enrol("A", photos_of(0));
  click_and_wait("friends");
  EXPECT_EQ(window->current_page()->id(), "recognize");
  EXPECT_EQ(images().size(), 3);

  give(photos_of(1).mid(0, 1));
  click_and_wait("enrol_someone");
  EXPECT_EQ(window->current_page()->id(), "enrol");
  EXPECT_EQ(tray()->usable_count(), 1);
}

TEST_F(Enrol, OnlyThePickedFaceIsStoredWithItsCorrectedEyes) {
  const Image group = test::staged({people[0][0], people[1][0]});
  give({photo("group.png", group)});
  ASSERT_EQ(boxes().size(), 2);
  EXPECT_THAT(text_of("hint"), HasSubstr("Click the face"));
  const FaceLocation other = face_view()->faces()[1].location;
  const Eyes eyes = eyes_of(other);
  click(face_view(), at(other.box.centre()));
  drag(face_view(), at(eyes.right), at({eyes.right.x + 6, eyes.right.y}));
  type(find("person_name"), "B");
  click_and_wait("enrol_person");

  ASSERT_EQ(images().size(), 1);
  const FaceImage& kept = images()[0];
  const FaceLocation& place = kept.location.value();
  EXPECT_LT(kept.original->size.width, group.size.width / 2);
  for (int x = 0; x < other.box.width; ++x) {
    ASSERT_EQ(kept.original->at(place.box.x + x, place.box.y + 40),
              group.at(other.box.x + x, other.box.y + 40));
  }
  EXPECT_NEAR(place.eyes->right.x - place.eyes->left.x, eyes.right.x - eyes.left.x + 6, 1);
}

TEST_F(Enrol, SaysWhichPicturesAreOfNoUseAndTakesABoxDrawnByHand) {
  write_file(scratch / "notes.png", "Not a picture.");
  give({file("notes.png"), photo("wall.png", test::staged({}))});
  EXPECT_THAT(banner("capture_notice"), HasSubstr("notes.png"));
  EXPECT_THAT(text_of("hint"), HasSubstr("No face was found"));
  EXPECT_EQ(tray()->usable_count(), 0);

  drag(face_view(), at({100, 50}), at({200, 150}));
  ASSERT_EQ(tray()->shots().at(0).faces.size(), 1);
  EXPECT_NEAR(tray()->shots()[0].faces[0].box.width, 100, 2);
}

TEST_F(Enrol, WarnsOfLookalikesAndDuplicatesBeforeChangingAnything) {
  enrol("A", photos_of(0));
  enrol("Twin", photos_of(0));
  EXPECT_THAT(banner("warnings"), HasSubstr("Twin looks like A"));
  EXPECT_THAT(banner("warnings"), HasSubstr("duplicate"));
  EXPECT_EQ(images().size(), 3);

  type(find("person_name"), "Other");
  EXPECT_EQ(banner("warnings"), "");
  click_and_wait("enrol_person");
  EXPECT_EQ(images().size(), 3);
  click_and_wait("enrol_person");
  EXPECT_EQ(people_of(document().project()), (std::vector<std::string>{"A", "Other"}));
}

TEST_F(Enrol, PicturesThatTheCheckLeavesOutAreNamedAndEnrolNobody) {
  open_faces();
  enrol("Wall", {photo("wall.png", Image({23, 28}, 120))});
  EXPECT_THAT(banner("warnings"), HasSubstr("Skipped Wall/wall.png"));
  EXPECT_FALSE(find("enrol_person")->isEnabled());
  EXPECT_EQ(banner("outcome"), "");
  EXPECT_EQ(tray()->count(), 1);
  EXPECT_EQ(document().history().count(), 0);
}

TEST_F(Enrol, CanKeepTheFaceSpace) {
  enrol("A", photos_of(0));
  const std::vector<double> before = document().model()->basis->eigenvalues;
  click("keep_space");
  enrol_despite_warnings("B", photos_of(1));
  EXPECT_EQ(people_of(*document().model()->gallery).size(), 2);
  EXPECT_EQ(document().model()->basis->eigenvalues, before);
}

TEST_F(Enrol, APhotoJoinsADemoSetFramedLikeItsFaces) {
  open_faces({4, 4, {69, 84}});
  enrol_despite_warnings("Visitor", {photo("visitor.png", test::staged({people[0][0]}))});
  EXPECT_EQ(images().back().person, "Visitor");
  EXPECT_EQ(images().back().original->size, (Size{69, 84}));
  EXPECT_FALSE(document().project().faces.generated);
  EXPECT_THAT(text_of("summary"), HasSubstr("Some of these faces are generated"));
}

TEST_F(Enrol, ADemoSetOffersAFreshProjectAndKeepsWhatWasEntered) {
  open_faces();
  type(find("person_name"), "A");
  EXPECT_THAT(banner("demo_offer"), HasSubstr("demo set"));
  click_and_wait("start_friends");
  EXPECT_TRUE(images().empty());
  EXPECT_EQ(banner("demo_offer"), "");
  EXPECT_EQ(find<QLineEdit>("person_name")->text(), "A");
}

TEST_F(Enrol, CaptureEndsSensiblyWithFewPicturesOrNone) {
  give({video("wall.avi", std::vector(3, test::staged({})), 1)});
  EXPECT_THAT(banner("capture_notice"), HasSubstr("without a usable picture"));
  give({video("still.avi", std::vector(10, test::staged({people[0][0]})), 1)});
  EXPECT_THAT(banner("capture_notice"), HasSubstr("Only 1 of 10"));
  EXPECT_EQ(tray()->count(), 1);
  EXPECT_TRUE(images().empty());

  write_file(scratch / "bad.mp4", "Not a video.");
  answer_file(file("bad.mp4"));
  click_and_wait("use_video");
  EXPECT_THAT(banner("capture_notice"), HasSubstr("not a video"));
  EXPECT_THAT(banner("capture_notice"), HasSubstr("are kept"));
  EXPECT_EQ(tray()->count(), 1);
}

}  // namespace
}  // namespace eigenface
