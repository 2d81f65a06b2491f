#pragma once

#include <QCoreApplication>

#include "ui/pages/enrol/shot_tray.h"
#include "ui/widgets/camera/live_feed.h"
#include "ui/widgets/card.h"

class QProgressBar;

namespace eigenface {
class GuidedCapture;
}

namespace eigenface::ui {

class Banner;
class CameraBar;
class FaceView;

/// Where pictures come from: guided capture and photos. It fills the tray, and shows the tray's
/// current picture so that its face can be picked and corrected.
class CapturePanel : public Card {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::CapturePanel)

 public:
  CapturePanel(Document& document, ShotTray& tray);

  /// Photos, folders of photos, or one video.
  void add_files(const QStringList& paths);
  void add_picture(const OutsidePicture& picture);
  /// Stops capturing and reading, and forgets its last notice.
  void stop();

 private:
  void read_waiting_files();
  void capture(const VideoSource& source);
  void show_capture(const Frame& frame, const std::vector<FaceLocation>& faces,
                    const GuidedCapture& guide);
  void take_pictures(const std::vector<FaceImage>& pictures);
  void report_capture();
  void show_current_shot();
  ShotMaker maker() const { return {document_.finder(), document_.recognizer()}; }

  Document& document_;
  ShotTray& tray_;
  LiveFeed* feed_;
  CameraBar* camera_bar_;
  Banner* notice_;
  FaceView* view_;
  QLabel* hint_;
  QProgressBar* progress_;

  std::vector<FaceImage> taken_;  ///< By this capture, even if discarded since.
  std::shared_ptr<const GreyImage> shown_;
  QStringList waiting_files_;
  Task reading_;
  Task pasting_;
};

}  // namespace eigenface::ui
