#pragma once

#include <QCheckBox>
#include <QComboBox>

#include "ui/widgets/camera/live_feed.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

/// Asks for a camera or a video file, and stops the feed: on request, and when it is hidden.
class CameraBar : public QWidget {
  Q_OBJECT

 public:
  explicit CameraBar(LiveFeed& feed);

  bool is_mirrored() const { return mirror_->isChecked(); }
  /// For the preview, until the first frame comes.
  QString waiting_text() const;
  /// As if its button were pressed.
  void use_camera();

 signals:
  void requested(const eigenface::VideoSource& source);

 protected:
  void showEvent(QShowEvent* /*event*/) override { was_shown_ = true; }
  /// Newer Qt also sends this to a page that is being put in place, with its capture resumed.
  void hideEvent(QHideEvent* /*event*/) override {
    if (was_shown_) feed_.stop();
  }

 private:
  void list();
  void choose_video();
  void show_state();

  LiveFeed& feed_;
  bool was_shown_ = false;
  QPushButton* camera_ = make_button("use_camera", tr("Camera"), "camera");
  QPushButton* video_ = make_button("use_video", tr("Video…"), "play");
  QPushButton* stop_ = make_button("stop_live", tr("Stop"), "close");
  QComboBox* picker_ = named("camera_picker", tr("Which camera"), new QComboBox);
  QCheckBox* mirror_ = named("mirror_preview", new QCheckBox(tr("Mirror")));
};

}  // namespace eigenface::ui
