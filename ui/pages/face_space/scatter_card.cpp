#include "ui/pages/face_space/scatter_card.h"

#include <algorithm>

namespace eigenface::ui {

ScatterCard::ScatterCard(ScatterView* view) : Card(tr("Face space"), view), view_(view) {
  kind_->addItems({tr("PCA axes"), tr("Fisher axes")});
  add_to_header(kind_);
  connect(kind_, &QComboBox::activated, this, &ScatterCard::list_axes);
  for (QComboBox* box : {across_, up_}) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    add_to_header(make_label(box == up_ ? "y" : "x", TextRole::Muted));
    add_to_header(explain(box, box->accessibleName()));
    connect(box, &QComboBox::activated, this, [this, other = box == up_ ? across_ : up_](int axis) {
      if (other->currentIndex() == axis) other->setCurrentIndex(axis == 0 ? 1 : 0);
      show_plane();
    });
  }
  add({hint_});
}

void ScatterCard::set_cloud(std::shared_ptr<const FaceCloud> cloud,
                            std::vector<SpaceAxis> fisher_axes) {
  cloud_ = std::move(cloud);
  fisher_axes_ = std::move(fisher_axes);
  kind_->setDisabled(fisher_axes_.empty());
  explain(kind_, fisher_axes_.empty()
                     ? tr("Fisher axes need two named people, one of them with two images.")
                     : tr("PCA axes show where the faces vary most. Fisher axes show where people "
                          "differ most, compared with each person's own images."));
  list_axes();
}

void ScatterCard::set_fisher_axes(std::vector<SpaceAxis> axes) {
  fisher_axes_ = std::move(axes);
  if (shows_fisher()) list_axes();
}

void ScatterCard::list_axes() {
  if (fisher_axes_.empty()) kind_->setCurrentIndex(0);
  listed_ = shows_fisher() ? fisher_axes_ : Plane::component_axes(*cloud_->model.basis);
  const bool keep = across_->count() > 0 &&
                    std::max(across_->currentIndex(), up_->currentIndex()) < std::ssize(listed_);
  for (QComboBox* box : {across_, up_}) {
    const int index = keep ? box->currentIndex() : static_cast<int>(box == up_);
    box->clear();
    for (const SpaceAxis& axis : listed_) box->addItem(axis.name);
    box->setCurrentIndex(index);
  }
  show_plane();
}

void ScatterCard::show_plane() {
  view_->set_scatter(cloud_, {listed_[across_->currentIndex()], listed_[up_->currentIndex()]});
  QStringList hints{shows_fisher() ? tr("Fitted to the training faces, so it flatters them.")
                                   : tr("Click a face or a gap.")};
  if (!cloud_->people.empty()) hints << tr("Colour shows the person.");
  if (cloud_->members.back().held_out) hints << tr("Rings and dashes: held out.");
  hint_->setText(hints.join(' '));
  explain(hint_, hint_->text());
  emit plane_changed();
}

}  // namespace eigenface::ui
