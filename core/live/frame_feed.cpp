#include "core/live/frame_feed.h"

#include <condition_variable>
#include <mutex>
#include <utility>

#include "core/base/error.h"

namespace eigenface {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

Error unreadable(const VideoSource& source) {
  if (source.camera) {
    return {ErrorKind::Conflict, Message::tr("The camera could not be opened."),
            Message::tr("Close any other program that uses it, and check that you may use it.")};
  }
  return {ErrorKind::Unsupported, source.file, Message::tr("This is not a video that can be read."),
          Message::tr("Try an MP4, WebM or AVI file.")};
}

Error silent_camera(bool has_worked) {
  if (has_worked) {
    return {ErrorKind::NotFound, Message::tr("The camera has stopped sending pictures."),
            Message::tr("Check that it is still plugged in, and start it again.")};
  }
  return {ErrorKind::Conflict, Message::tr("The camera sends no picture."),
          Message::tr("Close any other program that uses it, or choose another camera.")};
}

}  // namespace

/// Outlives the feed if the reader does.
struct FrameFeed::Shared {
  VideoSource source;
  std::mutex mutex;
  std::condition_variable_any changed;
  std::optional<Frame> newest;
  std::exception_ptr failure;
  bool finished = false;

  void run(const std::stop_token& stop, Pace pace, const Opener& opener) {
    std::exception_ptr thrown;
    try {
      const Capture capture = open(stop, opener);
      source.camera ? read_camera(stop, capture) : read_video(stop, capture, pace);
    } catch (...) {
      thrown = std::current_exception();
    }
    const std::scoped_lock lock(mutex);
    failure = std::move(thrown);
    finished = true;
    changed.notify_all();
  }

  Capture open(const std::stop_token& stop, const Opener& opener) {
    // A camera that was in use a moment ago takes a little while to come free.
    for (int tries = source.camera ? 4 : 1; tries > 0 && !stop.stop_requested(); --tries) {
      if (std::optional<Capture> capture = opener(source)) return *capture;
      rest_until(stop, Clock::now() + 150ms);
    }
    throw unreadable(source);
  }

  void read_camera(const std::stop_token& stop, const Capture& capture) {
    const Clock::time_point start = Clock::now();
    while (!stop.stop_requested()) {
      if (std::optional<Frame> frame = capture.read()) {
        offer(*frame, std::chrono::duration<double>(Clock::now() - start).count());
      } else {
        rest_until(stop, Clock::now() + 30ms);
      }
    }
  }

  void read_video(const std::stop_token& stop, const Capture& capture, Pace pace) {
    const Clock::time_point start = Clock::now();
    for (int number = 0; !stop.stop_requested(); ++number) {
      const std::optional<Frame> frame = capture.read();
      if (!frame && number == 0) throw unreadable(source);
      if (!frame) return;
      const std::chrono::duration<double> time(number / capture.frames_per_second);
      if (pace == Pace::RealTime) {
        rest_until(stop, start + std::chrono::duration_cast<Clock::duration>(time));
      } else {
        std::unique_lock lock(mutex);
        changed.wait(lock, stop, [this] { return !newest; });
      }
      offer(*frame, time.count());
    }
  }

  void offer(Frame frame, double seconds) {
    frame.seconds = seconds;
    const std::scoped_lock lock(mutex);
    newest = std::move(frame);
    changed.notify_all();
  }

  void rest_until(const std::stop_token& stop, Clock::time_point time) {
    std::unique_lock lock(mutex);
    changed.wait_until(lock, stop, time, [] { return false; });
  }
};

FrameFeed::FrameFeed(const VideoSource& source, Pace pace, const Opener& open,
                     std::chrono::milliseconds patience)
    : shared_(std::make_shared<Shared>()), patience_(patience) {
  shared_->source = source;
  reader_ = std::jthread([shared = shared_, pace, open](const std::stop_token& stop) {
    shared->run(stop, pace, open);
  });
}

FrameFeed::~FrameFeed() {
  reader_.request_stop();
  if (!shared_->source.camera) return;
  std::unique_lock lock(shared_->mutex);
  if (!shared_->changed.wait_for(lock, 1s, [this] { return shared_->finished; })) reader_.detach();
}

std::optional<Frame> FrameFeed::next(const std::stop_token& stop) {
  std::unique_lock lock(shared_->mutex);
  const auto has_news = [this] { return shared_->newest || shared_->finished; };
  while (!shared_->changed.wait_for(lock, stop, patience_, has_news) && !stop.stop_requested()) {
    if (shared_->source.camera) throw silent_camera(has_given_);
  }
  if (stop.stop_requested()) return {};
  if (!shared_->newest && shared_->failure) std::rethrow_exception(shared_->failure);
  has_given_ = true;
  shared_->changed.notify_all();
  return std::exchange(shared_->newest, std::nullopt);
}

}  // namespace eigenface
