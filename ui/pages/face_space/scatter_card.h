#pragma once

#include <memory>
#include <vector>

#include "ui/pages/face_space/scatter_view.h"
#include "ui/widgets/card.h"

class QComboBox;

namespace eigenface::ui {

/// The scatter, and the choice of its two axes.
class ScatterCard : public Card {
  Q_OBJECT

 public:
  ScatterCard();

  ScatterView* view() const { return view_; }
  /// Null while there is nothing to show.
  void set_cloud(std::shared_ptr<const FaceCloud> cloud, std::vector<SpaceAxis> fisher_axes);
  void set_fisher_axes(std::vector<SpaceAxis> axes);

 signals:
  void plane_changed();

 private:
  bool shows_fisher() const;
  void list_axes();
  void choose_axis(QComboBox* chosen, QComboBox* other);
  void show_plane();

  ScatterView* view_;
  QComboBox* kind_;
  QComboBox* across_;
  QComboBox* up_;
  QLabel* hint_;
  std::shared_ptr<const FaceCloud> cloud_;
  std::vector<SpaceAxis> component_axes_;
  std::vector<SpaceAxis> fisher_axes_;
};

}  // namespace eigenface::ui
