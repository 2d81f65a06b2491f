#include "core/live/frame_feed.h"

#include <gmock/gmock.h>

#include <future>

#include "core/base/error.h"
#include "core/base/files.h"
#include "tests/core/live/film.h"
#include "tests/support/scratch_folder.h"

namespace eigenface {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

const VideoSource mock_camera{.camera = 0};

constexpr Patience kEndless{1h, 1h, 1h};

FrameFeed::Opener sending(const Capture& read) {
  return [read](const VideoSource&, const std::stop_token&) { return read; };
}

Frame frame_of_level(int level) { return {std::make_shared<GreyImage>(Size{2, 2}, level)}; }

std::string failure_of(FrameFeed&& feed) {
  try {
    while (feed.next()) continue;
  } catch (const Error& error) {
    return error.what();
  }
  return "It ended well.";
}

TEST(FrameFeed, GivesEveryFrameOfAVideoInGreyAndInColour) {
  const test::ScratchFolder scratch;
  const auto file = scratch / "a b%d ! é.avi";
  test::write_video(scratch / "a.avi", {Image({64, 48}, 50), Image({64, 48}, 200)}, 10);
  std::filesystem::rename(scratch / "a.avi", file);
  FrameFeed feed(parse_video_source(file.string()), Pace::EveryFrame);
  EXPECT_NEAR(feed.next().value().grey->at(9, 9), 50, 3);
  const Frame second = feed.next().value();
  EXPECT_EQ(second.grey->size, (Size{64, 48}));
  EXPECT_DOUBLE_EQ(second.seconds, 0.1);
  EXPECT_EQ(second.colour->size, second.grey->size);
  EXPECT_NEAR(second.colour->pixels.front(), 216, 5);
  EXPECT_NEAR(second.colour->pixels.back(), 160, 5);
  EXPECT_FALSE(feed.next());
}

TEST(FrameFeed, DropsFramesThatAreNotTakenInTime) {
  std::promise<void> all_sent;
  int sent = 0;
  const auto read = [&]() -> std::optional<Frame> {
    if (++sent <= 5) return frame_of_level(sent);
    if (sent == 6) all_sent.set_value();
    return {};
  };
  FrameFeed feed({.file = "mock"}, Pace::RealTime, sending(read));
  all_sent.get_future().wait();
  EXPECT_EQ(feed.next().value().grey->at(0, 0), 5);
  EXPECT_FALSE(feed.next());
}

TEST(FrameFeed, WaitsOutACamerasFirstEmptyFramesAndReleasesIt) {
  auto reads = std::make_shared<int>(0);
  const std::weak_ptr<int> device = reads;
  {
    FrameFeed feed(mock_camera, Pace::RealTime, sending([count = std::move(reads)] {
                     return ++*count == 3 ? std::optional(frame_of_level(7)) : std::nullopt;
                   }),
                   kEndless);
    EXPECT_EQ(feed.next().value().grey->at(0, 0), 7);
  }
  for (int i = 0; i < 6000 && !device.expired(); ++i) std::this_thread::sleep_for(10ms);
  EXPECT_TRUE(device.expired());
}

TEST(FrameFeed, ExplainsAMissingABusyAndASilentCamera) {
  const auto silent = sending([] { return std::optional<Frame>(); });
  EXPECT_THAT(failure_of({{.camera = 99}, Pace::RealTime}), HasSubstr("no camera 99"));
  EXPECT_THAT(failure_of({mock_camera, Pace::RealTime, sending({}), {16ms, 1h, 1h}}),
              HasSubstr("not be opened"));
  EXPECT_THAT(failure_of({mock_camera, Pace::RealTime, silent, {1h, 10ms, 1h}}),
              HasSubstr("sends no picture"));
}

TEST(FrameFeed, ExplainsAnUnpluggedCameraAndDoesNotHangOnItsDriver) {
  std::promise<void> stuck;
  std::promise<void> released;
  const auto read = [&stuck, reads = 0, until = released.get_future().share()]() mutable {
    if (++reads == 2) stuck.set_value();
    if (reads > 1) until.wait();
    return frame_of_level(1);
  };
  {
    FrameFeed feed(mock_camera, Pace::RealTime, sending(read), {1h, 10ms, 1h});
    stuck.get_future().wait();
    EXPECT_THAT(failure_of(std::move(feed)), HasSubstr("stopped sending"));
  }
  released.set_value();
}

TEST(FrameFeed, SaysThatACameraStoppedIfItIsGoneWhenOpenedAfresh) {
  const auto open = [is_gone = false](const VideoSource&, const std::stop_token&) mutable {
    if (is_gone) throw Error(ErrorKind::NotFound, Message::tr("No camera was found."));
    return Capture([&is_gone] {
      return std::exchange(is_gone, true) ? std::nullopt : std::optional(frame_of_level(1));
    });
  };
  EXPECT_THAT(failure_of({mock_camera, Pace::RealTime, open, {10ms, 1h, 1h}}),
              HasSubstr("stopped sending"));
}

TEST(FrameFeed, ACameraThatAwaitsPermissionIsNotCalledSilent) {
  const auto asking = [](const VideoSource&, const std::stop_token& stop) {
    while (!stop.stop_requested()) std::this_thread::sleep_for(1ms);
    return Capture();
  };
  EXPECT_THAT(failure_of({mock_camera, Pace::RealTime, asking, {1ms, 1ms, 50ms}}),
              HasSubstr("check that you may use it"));
}

TEST(FrameFeed, TakesEachFramesTimeFromAVideoOfVaryingRate) {
  const test::ScratchFolder scratch;
  const auto file = scratch / "phone.mkv";
  const cv::Mat picture(48, 64, CV_8UC3, cv::Scalar::all(90));
  cv::VideoWriter(file, cv::CAP_FFMPEG, cv::VideoWriter::fourcc('M', 'J', 'P', 'G'), 10,
                  picture.size())
      << picture << picture << picture;
  // Each JPEG follows its milliseconds, in two bytes, and a byte of flags.
  std::string bytes = read_file(file);
  bytes[bytes.rfind("\x80\xFF\xD8") - 2] += 4;
  write_file(file, bytes);

  FrameFeed feed({.file = file}, Pace::EveryFrame);
  for (const double seconds : {0.0, 0.1, 0.2 + 4 * 0.256})
    EXPECT_NEAR(feed.next().value().seconds, seconds, 1e-6);
}

TEST(FrameFeed, PassesOverFramesThatAreEmptyOrMakeOpenCvThrow) {
  const auto read = [reads = 0]() mutable -> std::optional<Frame> {
    CV_Assert(++reads != 1);
    return reads == 2 ? Frame{std::make_shared<GreyImage>()} : frame_of_level(7);
  };
  EXPECT_EQ(
      FrameFeed(mock_camera, Pace::RealTime, sending(read), kEndless).next().value().grey->at(0, 0),
      7);
}

TEST(FrameFeed, OpensAFrozenCameraAfresh) {
  const auto open = [openings = std::make_shared<int>(0)](const VideoSource&,
                                                          const std::stop_token&) {
    const auto picture = std::make_shared<GreyImage>(Size{2, 2}, 100);
    picture->at(0, 0) = ++*openings;
    return Capture{[picture] { return Frame{picture}; }};
  };
  FrameFeed feed(mock_camera, Pace::RealTime, open, {10ms, 1h, 1h});
  const int first = feed.next().value().grey->at(0, 0);
  EXPECT_GT(feed.next().value().grey->at(0, 0), first) << "The same picture is never given twice.";
}

TEST(FrameFeed, ShowsAPhonesPortraitVideoUpright) {
  const test::ScratchFolder scratch;
  const auto file = scratch / "portrait.mp4";
  cv::Mat stored(48, 64, CV_8UC3, cv::Scalar::all(0));
  stored.colRange(0, 16) = cv::Scalar::all(255);
  cv::VideoWriter(file, cv::CAP_FFMPEG, cv::VideoWriter::fourcc('m', 'p', '4', 'v'), 10,
                  stored.size())
      << stored << stored;
  // The track's matrix, as a phone writes it: a quarter turn clockwise takes the left to the top.
  std::string bytes = read_file(file);
  bytes.replace(bytes.find("tkhd") + 44, 20,
                {"\0\0\0\0"
                 "\0\1\0\0"
                 "\0\0\0\0"
                 "\xFF\xFF\0\0"
                 "\0\0\0\0",
                 20});
  write_file(file, bytes);

  const Frame frame = FrameFeed({.file = file}, Pace::EveryFrame).next().value();
  ASSERT_EQ(frame.grey->size, (Size{48, 64}));
  EXPECT_GT(frame.grey->at(24, 4), 200);
  EXPECT_LT(frame.grey->at(24, 60), 50);
}

TEST(FrameFeed, StopsWaitingWhenAsked) {
  FrameFeed feed(mock_camera, Pace::RealTime, sending([] { return std::optional<Frame>(); }),
                 kEndless);
  std::stop_source stop;
  const std::jthread asker([&] { stop.request_stop(); });
  EXPECT_FALSE(feed.next(stop.get_token()));
}

TEST(FrameFeed, NamesAFileThatIsNoVideo) {
  const test::ScratchFolder scratch;
  for (const char* bytes : {"", "This is not a video."}) {
    write_file(scratch / "bad.mp4", bytes);
    EXPECT_THAT(failure_of({{.file = scratch / "bad.mp4"}, Pace::RealTime}),
                HasSubstr("bad.mp4: This is not a video"));
  }
}

TEST(VideoSource, IsANumberOrALocalFileAndNothingElse) {
  EXPECT_EQ(parse_video_source("2").camera, 2);
  for (const char* text :
       {"", "-1", "100", "1x", "/", "rtsp://127.0.0.1/a", "videotestsrc ! appsink"}) {
    EXPECT_THAT([&] { parse_video_source(text); }, ThrowsMessage<Error>(HasSubstr("no such video")))
        << text;
  }
}

TEST(VideoSource, ListsCamerasByNumberWithInfraredSensorsLast) {
  const std::vector<Camera> sorted{
      {2, "Lid"}, {10, "Desk"}, {0, "Integrated Camera: Integrated I"}, {1, "USB IR Camera"}};
  EXPECT_EQ(list_cameras({sorted.rbegin(), sorted.rend()}), sorted);
}

}  // namespace
}  // namespace eigenface
