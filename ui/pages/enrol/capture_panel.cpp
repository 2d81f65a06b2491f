#include "ui/pages/enrol/capture_panel.h"

#include "ui/document/storage.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

CapturePanel::CapturePanel(Document& document, ShotTray& tray)
    : Card(tr("2. Add pictures")), document_(document), tray_(tray) {
  QPushButton* photos = make_button("choose_photos", tr("Photos…"), "picture");
  hint_->setAlignment(Qt::AlignCenter);
  progress_->setRange(0, GuidedCapture::kPictures);
  progress_->setTextVisible(false);
  add_to_header(camera_bar_);
  add_to_header(photos);
  add({notice_, {view_, 1}, hint_, progress_});

  reading_.on_stopped = [this] { waiting_.clear(); };
  on_click(photos, this, [this] { add_files(Dialogs::open_pictures(this, tr("Choose photos"))); });
  connect(camera_bar_, &CameraBar::requested, this, &CapturePanel::capture);
  connect(feed_, &LiveFeed::running_changed, this, &CapturePanel::show_current_shot);
  connect(feed_, &LiveFeed::ended, this, &CapturePanel::report_capture);
  connect(feed_, &LiveFeed::failed, this, [this](const QString& explanation) {
    const QString kept = tr("%1 The pictures so far are kept.").arg(explanation);
    notice_->show_notice(Tone::Error, tray_.shots().empty() ? explanation : kept);
  });
  connect(&tray, &ShotTray::shots_changed, this, &CapturePanel::show_current_shot);
  connect(&tray, &ShotTray::picked, this, &CapturePanel::show_current_shot);
  connect(view_, &FaceView::adjusted, &tray, &ShotTray::place_face);
  connect(view_, &FaceView::picked, this, [this](int face) {
    if (!feed_->is_running()) tray_.place_face(face, FaceLocation(view_->faces()[face].location));
  });
  show_current_shot();
}

void CapturePanel::stop() {
  feed_->stop();
  reading_.cancel();
  waiting_.clear();
  notice_->hide();
}

void CapturePanel::add_files(const QStringList& paths) {
  if (paths.isEmpty()) return;
  if (paths.size() == 1 && is_video_file(paths.front())) {
    return capture({.file = to_path(paths.front())});
  }
  const bool colour = document_.model() && document_.model()->recipe.color;
  queue([paths, colour](const Job& job) { return read_photos(paths, colour, job); });
}

void CapturePanel::add_picture(const OutsidePicture& picture) {
  const FaceImage image{{}, {}, picture.image, picture.location, false, picture.colour};
  queue([image](const Job&) { return FaceSet{{image}}; });
}

void CapturePanel::queue(Delivery delivery) {
  feed_->stop();
  notice_->hide();
  waiting_.push_back(std::move(delivery));
  if (waiting_.size() == 1) read_next();
}

void CapturePanel::read_next() {
  reading_.start(
      tr("Reading the photos"),
      [read = waiting_.front(), finder = document_.finder(),
       recognizer = document_.recognizer()](const Job& job) {
        const FaceSet photos = read(job);
        std::vector<Shot> shots;
        for (const FaceImage& photo : photos.images) {
          job.report(Message::tr("Finding faces"), 1.0 * std::ssize(shots) / photos.size());
          shots.push_back(make_shot(photo, *finder, recognizer.get()));
        }
        return std::pair(shots, photos.skipped);
      },
      [this](const auto& read) {
        const auto& [shots, skipped] = read;
        QStringList notes = translated(skipped);
        if (notes.isEmpty() && shots.empty())
          notes << tr("That folder has no photos directly in it. Drop the photos of one person.");
        if (!notes.isEmpty()) notice_->show_notes(Tone::Warning, notes);
        tray_.add(shots);
        waiting_.pop_front();
        if (!waiting_.empty()) read_next();
      });
}

void CapturePanel::capture(const VideoSource& source) {
  int last = 0;
  for (const Shot& shot : tray_.shots()) last = std::max(last, shot.sitting);
  resume({source, last + 1});
}

std::optional<CapturePanel::Sitting> CapturePanel::running_sitting() const {
  return feed_->is_running() ? std::optional(sitting_) : std::nullopt;
}

void CapturePanel::resume(const Sitting& sitting) {
  sitting_ = sitting;
  notice_->hide();
  // A camera's clock starts again at nothing, and a video plays again from its start.
  const double start = sitting.source.camera ? sitting.guide.seconds() : 0;
  const auto analyse = [this, start, finder = document_.finder(),
                        guide = std::make_shared<GuidedCapture>(sitting.guide)](
                           const Frame& frame) -> LiveFeed::Showing {
    if (guide->is_finished()) return {};
    if (start + frame.seconds < guide->seconds()) return [] {};
    const auto faces = finder->find(*frame.grey, FaceFinder::Effort::Quick);
    guide->consider(*frame.grey, faces, start + frame.seconds);
    return [this, frame, faces, now = *guide] { show_capture(frame, faces, now); };
  };
  feed_->start(sitting.source, Pace::EveryFrame, analyse);
  progress_->setValue(static_cast<int>(sitting.guide.pictures().size()));
  hint_->setText(tr("Look straight at the camera."));
  view_->show_still({});
  view_->set_placeholder(camera_bar_->waiting_text());
}

void CapturePanel::show_capture(const Frame& frame, const std::vector<FaceLocation>& faces,
                                const GuidedCapture& guide) {
  std::vector<MarkedFace> marks;
  for (const FaceLocation& face : faces) {
    marks.push_back({face, {}, marks.empty() && guide.sees_well() ? Ink::Green : Ink::Orange});
  }
  view_->show_frame(frame, std::move(marks), 0, camera_bar_->is_mirrored());
  hint_->setText(translated(guide.hint()));
  take_pictures(guide.pictures());
  sitting_.guide = guide;
  progress_->setValue(static_cast<int>(guide.pictures().size()));
}

void CapturePanel::take_pictures(const std::vector<FaceImage>& pictures) {
  const std::vector<FaceImage>& earlier = sitting_.guide.pictures();
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    const Shot shot{.name = {},
                    .picture = pictures[i].original,
                    .faces = {*pictures[i].location},
                    .sitting = sitting_.number};
    if (i >= earlier.size()) {
      tray_.add({shot});
    } else if (earlier[i].original != shot.picture) {
      tray_.replace(earlier[i].original, shot);
    }
  }
  // The guide drops those that it took while the camera was finding its exposure.
  for (std::size_t i = pictures.size(); i < earlier.size(); ++i)
    tray_.replace(earlier[i].original, {});
}

void CapturePanel::report_capture() {
  const auto count = std::ssize(sitting_.guide.pictures());
  if (count == GuidedCapture::kPictures) {
    notice_->show_notice(Tone::Success,
                         tr("That is enough. Discard any poor picture, then enrol."));
  } else if (count > 0) {
    notice_->show_notice(Tone::Info, tr("Only %1 of %2 pictures were different enough to keep. You "
                                        "can enrol with them, or add more in other poses.")
                                         .arg(count)
                                         .arg(GuidedCapture::kPictures));
  } else {
    notice_->show_notice(Tone::Warning, tr("The video ended without a usable picture. It must show "
                                           "one face, sharp and from the front."));
  }
}

void CapturePanel::show_current_shot() {
  progress_->setVisible(feed_->is_running());
  const Shot* shot = feed_->is_running() ? nullptr : tray_.current();
  const bool same_picture = shot && shot->picture == shown_;
  shown_ = shot ? shot->picture : nullptr;
  if (feed_->is_running()) return;
  if (!shot) {
    view_->show_still({});
    view_->set_placeholder(
        tr("Press Camera, and about ten pictures are taken for you.\nOr drop "
           "photos or a video of this person here."));
    return hint_->clear();
  }
  std::vector<MarkedFace> marks;
  for (const FaceLocation& face : shot->faces) {
    marks.push_back({face, {}, std::ssize(marks) == shot->chosen ? Ink::Green : Ink::Sky});
  }
  hint_->setText(!shot->is_usable() ? tr("No face was found. Drag a box round it, or leave it out.")
                 : !shot->taken_for.empty()
                     ? tr("This picture was taken for %1. Discard it if that is who it shows.")
                           .arg(QString::fromStdString(shot->taken_for))
                 : marks.size() > 1 ? tr("Click the face to enrol. The others are not kept.")
                 : marks.empty()    ? tr("This picture is taken whole.")
                                    : tr("If the rings miss the eyes, drag them there."));
  view_->show_still(same_picture ? view_->image() : to_qimage(*shot->picture), std::move(marks),
                    shot->chosen);
}

}  // namespace eigenface::ui
