#include "tests/ui/recognize/camera_test.h"
#include "ui/charts/plot.h"
#include "ui/shell/launch.h"

namespace eigenface {
namespace {

using testing::HasSubstr;

class RecognizeLive : public test::CameraTest {
 protected:
  RecognizeLive() {
    open_faces({4, 4, {46, 56}});
    show_page("recognize");
  }

  /// Someone on the left, for so long that the test always ends first.
  void play_endless_video() {
    static const std::string film = [this] {
      const Image frame = test::staged({test::cast(1, 1)[0][0], Image({2, 2})}, {320, 160});
      return read_file(ui::to_path(video("long.avi", std::vector(1200, frame), 2)));
    }();
    drop(window.get(), {ui::to_qstring(scratch.write("long.avi", film))});
    wait_until([&] { return feed()->is_running() && boxes().size() == 1; });
  }
};

TEST_F(RecognizeLive, ShowsAVisitorInColourWithTheirReconstructionAndStoresNothing) {
  play_endless_video();
  const QColor wall = face_view()->image().pixelColor(2, 2);
  EXPECT_GT(wall.red(), wall.blue() + 15);
  EXPECT_FALSE(find<ui::PictureView>("compared")->image().isNull());
  EXPECT_THAT(text_of("remarks"), HasSubstr("framed like the mean face"));
  show_view(ThresholdsView);
  wait_until([&] {
    const auto& series = find<ui::Plot>("verdict_plot")->chart().series;
    return !series.empty() && series.back().name == "Probe";
  });

  click_and_wait("stop_live");
  EXPECT_FALSE(document().picture());
  EXPECT_EQ(document().history().count(), 0);
  EXPECT_EQ(face_view()->image().size(), QSize(46, 56));
}

TEST_F(RecognizeLive, MirroringMovesTheBoxWithThePicture) {
  play_endless_video();
  const Box box = boxes()[0].location.box;
  click("mirror_preview");
  wait_until([&] { return boxes().at(0).location.box.x > 160; });
  EXPECT_NEAR(boxes()[0].location.box.centre().x, 320 - box.centre().x, 2);
}

TEST_F(RecognizeLive, FollowsTheThresholdsAndSurvivesARetraining) {
  play_endless_video();
  document().set_options({.mirror = true});
  wait_until([&] { return document().model()->recipe.mirror; });
  document().set_manual_thresholds(Thresholds{1e9, 1e9});
  wait_until([&] { return labels().value(0).startsWith("person"); });
  EXPECT_TRUE(feed()->is_running());
}

TEST_F(RecognizeLive, ShowsTwoAnswersSideBySideWithoutStopping) {
  play_endless_video();
  show_view(SideBySideView);
  wait_until([&] { return boxes().at(0).second_label.startsWith("Patches: "); });
  EXPECT_TRUE(boxes()[0].label.startsWith("Textbook: "));
  EXPECT_NE(find("patches_answer")->findChild<QLabel*>("explanation")->text(),
            find("textbook_answer")->findChild<QLabel*>("explanation")->text());
  EXPECT_EQ(document().history().count(), 0);

  show_view(ThresholdsView);
  wait_until([&] { return boxes().at(0).second_label.isEmpty(); });
}

TEST_F(RecognizeLive, StopsWhenThePageIsLeft) {
  play_endless_video();
  const ui::LiveFeed* live = feed();
  show_page("faces");
  EXPECT_FALSE(live->is_running());
  show_page("recognize");
  EXPECT_FALSE(live->is_running());
}

TEST_F(RecognizeLive, TheWindowClosesWhileItRuns) {
  play_endless_video();
  restart();
  EXPECT_TRUE(document().tasks().is_idle());
}

TEST_F(RecognizeLive, SaysWhenTheVideoHasEndedOrIsNone) {
  answer_file(video("wall.avi", {test::staged({}, {46, 56})}, 30));
  click_and_wait("use_video");
  EXPECT_THAT(banner("live_notice"), HasSubstr("has ended"));
  EXPECT_EQ(text_of("verdict"), "Not a face");

  write_file(scratch / "bad.mp4", "Not a video.");
  answer_file(file("bad.mp4"));
  click_and_wait("use_video");
  EXPECT_THAT(banner("live_notice"), HasSubstr("bad.mp4: This is not a video"));
  EXPECT_TRUE(find("use_camera")->isVisible());
}

TEST_F(RecognizeLive, TheLaunchOptionReportsAMissingCamera) {
  show_page("faces");
  save_project(document().project(), ui::to_path(file("class.eflab")));
  ui::launch(*window, file("class.eflab"));
  ui::watch_when_opened(*window, {.camera = 99});
  wait_until_idle();
  EXPECT_EQ(window->current_page()->id(), "recognize");
  EXPECT_THAT(banner("live_notice"), HasSubstr("no camera 99"));
}

}  // namespace
}  // namespace eigenface
