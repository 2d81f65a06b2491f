#pragma once

#include <QComboBox>
#include <memory>
#include <vector>

#include "ui/pages/face_space/scatter_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/elided_label.h"

namespace eigenface::ui {

/// The scatter, and the choice of its two axes.
class ScatterCard : public Card {
  Q_OBJECT

 public:
  explicit ScatterCard(ScatterView* view);

  void set_cloud(std::shared_ptr<const FaceCloud> cloud, std::vector<SpaceAxis> fisher_axes);
  void set_fisher_axes(std::vector<SpaceAxis> axes);

 signals:
  void plane_changed();

 private:
  bool shows_fisher() const { return kind_->currentIndex() == 1; }
  void list_axes();
  void show_plane();

  ScatterView* view_;
  QComboBox* kind_ = named("axis_kind", tr("Kind of axes"), new QComboBox);
  QComboBox* across_ = named("axis_across", tr("Horizontal axis"), new QComboBox);
  QComboBox* up_ = named("axis_up", tr("Vertical axis"), new QComboBox);
  QLabel* hint_ = named("scatter_hint", new ElidedLabel);
  std::shared_ptr<const FaceCloud> cloud_;
  std::vector<SpaceAxis> fisher_axes_;
  std::vector<SpaceAxis> listed_;
};

}  // namespace eigenface::ui
