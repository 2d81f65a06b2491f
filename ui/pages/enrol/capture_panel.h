#pragma once

#include <QProgressBar>
#include <deque>

#include "core/live/guided_capture.h"
#include "ui/pages/enrol/shot_tray.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/camera/camera_bar.h"
#include "ui/widgets/camera/face_view.h"
#include "ui/widgets/card.h"

namespace eigenface::ui {

/// Where pictures come from: guided capture and photos. It fills the tray, and shows the tray's
/// current picture so that its face can be picked and corrected.
class CapturePanel : public Card {
  Q_OBJECT

 public:
  /// A guided capture, as far as it has come.
  struct Sitting {
    VideoSource source;
    int number = 0;
    GuidedCapture guide{};  ///< It has its pictures, even those that were discarded since.
  };

  CapturePanel(Document& document, ShotTray& tray);

  /// Photos, folders of photos, or one video.
  void add_files(const QStringList& paths);
  void add_picture(const OutsidePicture& picture);
  void use_camera() { camera_bar_->use_camera(); }
  std::optional<Sitting> running_sitting() const;
  void resume(const Sitting& sitting);
  /// Stops capturing and reading, and forgets its last notice.
  void stop();

 private:
  /// Reads its pictures, on another thread.
  using Delivery = std::function<FaceSet(const Job&)>;

  void queue(Delivery delivery);
  void read_next();
  void capture(const VideoSource& source);
  void show_capture(const Frame& frame, const std::vector<FaceLocation>& faces,
                    const GuidedCapture& guide);
  void take_pictures(const std::vector<FaceImage>& pictures);
  void report_capture();
  void show_current_shot();

  Document& document_;
  ShotTray& tray_;
  LiveFeed* feed_ = new LiveFeed(document_, this);
  CameraBar* camera_bar_ = new CameraBar(*feed_);
  Banner* notice_ = named("capture_notice", new Banner);
  FaceView* view_ = named("shot", new FaceView(tr("Picture to enrol")));
  QLabel* hint_ = named("hint", make_paragraph({}, TextRole::Heading));
  QProgressBar* progress_ = named({}, tr("Pictures taken"), new QProgressBar);

  Sitting sitting_;
  std::shared_ptr<const GreyImage> shown_;
  std::deque<Delivery> waiting_;
  Task reading_{document_.tasks()};
};

}  // namespace eigenface::ui
