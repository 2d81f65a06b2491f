// The half of the Recognize page that follows a camera or a video.

#include <algorithm>

#include "ui/document/text.h"
#include "ui/pages/recognize/neighbor_list.h"
#include "ui/pages/recognize/probe_strip.h"
#include "ui/pages/recognize/recognize_page.h"
#include "ui/pages/recognize/threshold_card.h"
#include "ui/pages/recognize/verdict_card.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/camera/camera_bar.h"
#include "ui/widgets/camera/face_view.h"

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
    if (!document().model() || empty_state()) return;
    strip_->refresh(Change::Selection);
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
  live_recognizer_ = std::make_shared<LiveRecognizer>(document().finder(), document().recognizer(),
                                                      kNeighborsAsked);
  feed_->start(*std::exchange(wanted_source_, {}), Pace::RealTime,
               [this, live_recognizer = live_recognizer_](const Frame& frame) -> LiveFeed::Showing {
                 return [this, frame, scene = live_recognizer->watch(frame)] {
                   show_scene(frame, scene);
                 };
               });
  followed_ = -1;
  frames_counted_ = 0;
  notice_->hide();
  strip_->set_current_row(-1);
  probe_card_->set_note({});
  view_->show_still({});
  view_->set_placeholder(camera_bar_->waiting_text());
  view_->set_caption(tr("Nothing is recorded."));
  show_nothing(camera_bar_->waiting_text());
}

void RecognizePage::show_scene(const Frame& frame, const Scene& scene) {
  const Model& model = scene.recognizer->model();
  if (!document().model() || model.gallery != document().model()->gallery) return;
  frame_ = frame;
  in_view_ = scene.faces;
  count_frame();
  std::vector<MarkedFace> marks;
  for (const TrackedFace& face : in_view_) {
    marks.push_back({{face.box}, VerdictCard::label_of(face.steady), ink_of(face.steady.verdict)});
  }
  auto face = std::ranges::find(in_view_, followed_, &TrackedFace::id);
  if (face == in_view_.end()) face = in_view_.begin();
  view_->show_frame(frame, std::move(marks), static_cast<int>(face - in_view_.begin()),
                    camera_bar_->is_mirrored());
  if (in_view_.empty()) {
    since_words_.invalidate();
    return show_nothing(tr("No face in view"), tr("Face the camera, in good light."));
  }
  verdict_->show_faces(face->latest, model);
  thresholds_->show_probe(&face->latest, true);
  const bool same_face = std::exchange(followed_, face->id) == face->id;
  if (same_face && since_words_.isValid() && !since_words_.hasExpired(kMillisecondsForWords))
    return;
  since_words_.start();
  verdict_->show_verdict(face->steady, model);
  show_details(&face->steady);
  near_miss_ = {{}, face->steady.likely_person, frame.grey, face->latest.location};
}

void RecognizePage::count_frame() {
  if (frames_counted_++ == 0) since_count_.start();
  if (!since_count_.hasExpired(1000)) return;
  const double rate = 1000.0 * (frames_counted_ - 1) / since_count_.restart();
  probe_card_->set_note(tr("%1 frames/s").arg(qRound(rate)));
  frames_counted_ = 1;
}

void RecognizePage::keep_last_frame() {
  if (!frame_.grey) return;
  document().set_picture({to_qstring(feed_->source().file.filename()), frame_.grey});
  notice_->show_notice(Tone::Info, tr("The video has ended. This is its last frame."));
}

}  // namespace eigenface::ui
