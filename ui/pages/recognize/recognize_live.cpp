// The part of the Recognize page that follows a camera or a video.

#include <algorithm>

#include "ui/document/text.h"
#include "ui/pages/recognize/recognize_page.h"

namespace eigenface::ui {

namespace {

/// Sentences and lists that changed with every frame could not be read.
constexpr int kMillisecondsForWords = 300;

}  // namespace

void RecognizePage::connect_feed() {
  connect(camera_bar_, &CameraBar::requested, this, &RecognizePage::watch);
  connect(feed_, &LiveFeed::ended, this, &RecognizePage::keep_last_frame);
  connect(feed_, &LiveFeed::failed, this,
          [this](const QString& explanation) { notice_->show_notice(Tone::Error, explanation); });
  connect(feed_, &LiveFeed::running_changed, this, [this] {
    if (feed_->is_running()) return;
    live_recognizer_.reset();
    view_->show_still({});
    if (empty_state()) return;
    show_selection();
    take_probe(Change::Selection);
  });
}

void RecognizePage::watch(const VideoSource& source) {
  wanted_source_ = source;
  if (isVisible() && !empty_state()) start_watching();
}

void RecognizePage::start_watching() {
  examining_.cancel();
  probe_ = {};
  frame_ = {};
  in_view_.clear();
  live_recognizer_ =
      std::make_shared<LiveRecognizer>(document().finder(), recognizers(), kPeopleListed);
  feed_->start(*std::exchange(wanted_source_, {}), Pace::RealTime,
               [this, live_recognizer = live_recognizer_](const Frame& frame) -> LiveFeed::Showing {
                 return [this, frame, scenes = live_recognizer->watch(frame)] {
                   show_scenes(frame, scenes);
                 };
               });
  followed_ = -1;
  notice_->hide();
  strip_->set_current_row(-1);
  probe_card_->set_note({});
  view_->show_still({});
  view_->set_placeholder(camera_bar_->waiting_text());
  view_->set_caption(tr("Nothing is recorded."));
  show_nothing(camera_bar_->waiting_text());
}

void RecognizePage::show_scenes(const Frame& frame, const std::vector<Scene>& scenes) {
  Recognizers asked;
  for (const Scene& scene : scenes) asked.push_back(scene.recognizer);
  frame_ = frame;
  if (!are_current(asked)) return;
  in_view_ = scenes[0].faces;
  std::vector<MarkedFace> marks;
  for (std::size_t i = 0; i < in_view_.size(); ++i) {
    marks.push_back({{in_view_[i].box}});
    for (std::size_t side = 0; side < scenes.size(); ++side)
      label(marks[i], side, scenes[side].faces[i].steady);
  }
  const auto face = std::ranges::find(in_view_, followed_, &TrackedFace::id);
  const int chosen = face == in_view_.end() ? 0 : static_cast<int>(face - in_view_.begin());
  view_->show_frame(frame, std::move(marks), chosen, camera_bar_->is_mirrored());
  if (in_view_.empty()) {
    since_words_.invalidate();
    return show_nothing(tr("No face in view"), tr("Face the camera, in good light."));
  }
  const bool words_are_due = std::exchange(followed_, in_view_[chosen].id) != in_view_[chosen].id ||
                             !since_words_.isValid() ||
                             since_words_.hasExpired(kMillisecondsForWords);
  if (words_are_due) since_words_.start();
  if (thresholds_->isVisible()) thresholds_->show_probe(&in_view_[chosen].latest, true);
  for (std::size_t side = 0; side < scenes.size(); ++side) {
    const TrackedFace& followed = scenes[side].faces[chosen];
    answers()[side].why->show_steps(followed.latest);
    if (!words_are_due) continue;
    // The name may be from an earlier frame, but a correction enrols the face in this one.
    Recognition steady = followed.steady;
    steady.location = followed.latest.location;
    show_verdict(side, steady, frame.grey);
  }
}

void RecognizePage::keep_last_frame() {
  if (!frame_.grey) return;
  document().set_picture(
      {to_qstring(feed_->source().file.filename()), frame_.grey, {}, frame_.colour});
  notice_->show_notice(Tone::Info, tr("The video has ended. This is its last frame."));
}

}  // namespace eigenface::ui
