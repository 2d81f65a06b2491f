#pragma once

#include "ui/pages/enrol/shots.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

/// The pictures that wait to be enrolled. Delete discards the selected ones.
class ShotTray : public ThumbnailView {
  Q_OBJECT

 public:
  ShotTray();

  const std::vector<Shot>& shots() const { return shots_; }
  const Shot* current() const { return current_row() < 0 ? nullptr : &shots_[current_row()]; }
  int usable_count() const;

  void clear();
  /// Puts another shot, or none, in the place of the one with this picture, if that is still here.
  void replace(const std::shared_ptr<const GreyImage>& picture, const std::optional<Shot>& better);
  /// Says on the usable shots at these positions whom they were taken for, and goes to the first.
  void mark(const std::map<int, std::string>& taken_for);
  /// Goes to the first of them that needs the user's eye.
  void add(std::vector<Shot> shots);
  /// Picks a face of the current shot, and puts it there. One past the last is a new face.
  void place_face(int face, const FaceLocation& location);
  void discard_selected();

 signals:
  void shots_changed();

 private:
  void show_shots(int current);

  std::vector<Shot> shots_;
};

}  // namespace eigenface::ui
