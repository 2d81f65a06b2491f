#include "ui/pages/enrol/shot_tray.h"

#include <algorithm>

#include "ui/widgets/controls.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

ShotTray::ShotTray() : ThumbnailView(tr("Pictures to enrol")) {
  setSelectionMode(ExtendedSelection);
  set_tile_width(104);
  QAction* discard = add_action(*this, {}, tr("Discard"), {}, [this] { discard_selected(); });
  discard->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
  discard->setShortcutContext(Qt::WidgetShortcut);
  show_shots(-1);
}

int ShotTray::usable_count() const {
  return static_cast<int>(std::ranges::count_if(shots_, &Shot::is_usable));
}

void ShotTray::clear() {
  shots_.clear();
  show_shots(-1);
}

void ShotTray::replace(const std::shared_ptr<const GreyImage>& picture,
                       const std::optional<Shot>& better) {
  const auto shot = std::ranges::find(shots_, picture, &Shot::picture);
  if (shot == shots_.end()) return;
  if (better) {
    *shot = *better;
  } else {
    shots_.erase(shot);
  }
  show_shots(current_row());
}

void ShotTray::mark(const std::map<int, std::string>& taken_for) {
  int position = 0;
  for (Shot& shot : shots_) {
    const auto other = shot.is_usable() ? taken_for.find(position++) : taken_for.end();
    shot.taken_for = other == taken_for.end() ? std::string() : other->second;
  }
  const auto first =
      std::ranges::find_if(shots_, [](const Shot& shot) { return !shot.taken_for.empty(); });
  show_shots(first == shots_.end() ? current_row() : static_cast<int>(first - shots_.begin()));
}

void ShotTray::add(std::vector<Shot> shots) {
  const auto doubtful = std::ranges::find_if(
      shots, [](const Shot& shot) { return !shot.is_usable() || shot.faces.size() > 1; });
  const auto row = std::ssize(shots_) + (doubtful == shots.end() ? 0 : doubtful - shots.begin());
  std::ranges::move(shots, std::back_inserter(shots_));
  show_shots(static_cast<int>(row));
}

void ShotTray::place_face(int face, const FaceLocation& location) {
  if (!current()) return;
  Shot& shot = shots_[current_row()];
  if (face >= std::ssize(shot.faces)) shot.faces.resize(face + 1);
  shot.faces[face] = location;
  shot.chosen = face;
  shot.taken_for.clear();
  show_shots(current_row());
}

void ShotTray::discard_selected() {
  const std::vector<int> rows = selected_rows();
  if (rows.empty()) return;
  int discarded = 0;
  for (const int row : rows) shots_.erase(shots_.begin() + (row - discarded++));
  show_shots(rows.front());
}

void ShotTray::show_shots(int current) {
  const auto picture = [shots = shots_](int row) { return to_qimage(shots[row].thumbnail()); };
  const auto text = [shots = shots_](int row) {
    const Shot& shot = shots[row];
    const QString name =
        shot.name.empty() ? QString::number(row + 1) : QString::fromStdString(shot.name);
    const QString other = QString::fromStdString(shot.taken_for).simplified();
    const QString badge = !shot.is_usable()       ? tr("no face")
                          : !other.isEmpty()      ? tr("like %1").arg(other)
                          : shot.faces.size() > 1 ? tr("%1 faces").arg(shot.faces.size())
                                                  : QString();
    return ThumbnailText{name, name, badge, !shot.is_usable()};
  };
  const int total = static_cast<int>(shots_.size());
  set_thumbnails({total, picture, text, {5, 6}});
  set_current_row(std::min(current, total - 1));
  emit shots_changed();
}

}  // namespace eigenface::ui
