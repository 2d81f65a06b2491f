#include "ui/widgets/camera/camera_bar.h"

#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"

namespace eigenface::ui {

CameraBar::CameraBar(LiveFeed& feed) : feed_(feed) {
  picker_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  picker_->setMinimumContentsLength(6);
  explain(camera_, tr("Turns the camera on, until you stop it or leave this page."));
  explain(video_, tr("Plays a video file in place of the camera."));
  explain(mirror_, tr("Shows the preview as a mirror would. Recognition is not affected."));
  setLayout(make_row({camera_, stop_, picker_, video_, mirror_}));

  on_click(camera_, this, &CameraBar::use_camera);
  on_click(video_, this, &CameraBar::choose_video);
  on_click(stop_, &feed, &LiveFeed::stop);
  connect(picker_, &QComboBox::activated, this, &CameraBar::use_camera);
  picker_->hide();
  connect(&feed, &LiveFeed::running_changed, this, &CameraBar::show_state);
  show_state();
}

QString CameraBar::waiting_text() const {
  return feed_.source().camera ? tr("Starting the camera…") : tr("Opening the video…");
}

void CameraBar::list() {
  const QVariant chosen = picker_->currentData();
  picker_->clear();
  for (const Camera& camera : list_cameras()) {
    picker_->addItem(QString::fromStdString(camera.name), camera.index);
  }
  picker_->setCurrentIndex(std::max(0, picker_->findData(chosen)));
  picker_->setVisible(picker_->count() > 1);
}

void CameraBar::use_camera() {
  list();
  emit requested({.camera = picker_->currentData().toInt()});
}

void CameraBar::choose_video() {
  const QString path = Dialogs::open_file(
      this, tr("Play a video"),
      tr("Videos (*.mp4 *.m4v *.mov *.mkv *.webm *.avi *.mpg *.ogv);;All files (*)"));
  if (!path.isEmpty()) emit requested({.file = to_path(path)});
}

void CameraBar::show_state() {
  const bool running = feed_.is_running();
  const bool had_focus = isAncestorOf(window()->focusWidget());
  stop_->setVisible(running);
  mirror_->setVisible(running);
  camera_->setHidden(running);
  video_->setHidden(running);
  if (had_focus) (running ? stop_ : camera_)->setFocus();
  if (!running) return;
  const std::optional<int> camera = feed_.source().camera;
  mirror_->setChecked(camera.has_value());
  if (!camera) return;
  if (picker_->count() == 0) list();
  picker_->setCurrentIndex(picker_->findData(*camera));
}

}  // namespace eigenface::ui
