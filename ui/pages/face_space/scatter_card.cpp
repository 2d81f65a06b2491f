#include "ui/pages/face_space/scatter_card.h"

#include <QComboBox>
#include <algorithm>

#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"

namespace eigenface::ui {

ScatterCard::ScatterCard()
    : Card(tr("Face space")),
      view_(new ScatterView),
      kind_(new QComboBox),
      across_(new QComboBox),
      up_(new QComboBox),
      hint_(new ElidedLabel) {
  const auto add_choice = [this](QComboBox* box, const char* name, const QString& symbol,
                                 const QString& title) {
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    explain(box, title);
    if (!symbol.isEmpty()) add_to_header(make_label(symbol, TextRole::Muted));
    add_to_header(box);
  };
  kind_->addItems({tr("PCA axes"), tr("Fisher axes")});
  add_choice(kind_, "axis_kind", {}, tr("Kind of axes"));
  add_choice(across_, "axis_across", "x", tr("Horizontal axis"));
  add_choice(up_, "axis_up", "y", tr("Vertical axis"));
  hint_->setObjectName("scatter_hint");
  body()->addWidget(view_, 1);
  body()->addWidget(hint_);
  connect(kind_, &QComboBox::activated, this, &ScatterCard::list_axes);
  connect(across_, &QComboBox::activated, this, [this] { choose_axis(across_, up_); });
  connect(up_, &QComboBox::activated, this, [this] { choose_axis(up_, across_); });
}

bool ScatterCard::shows_fisher() const { return kind_->currentIndex() == 1; }

void ScatterCard::set_cloud(std::shared_ptr<const FaceCloud> cloud,
                            std::vector<SpaceAxis> fisher_axes) {
  cloud_ = std::move(cloud);
  if (!cloud_) return view_->set_scatter({});
  component_axes_ = Plane::component_axes(*cloud_->model.basis);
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
  const std::vector<SpaceAxis>& axes = shows_fisher() ? fisher_axes_ : component_axes_;
  const bool keep = across_->count() > 0 &&
                    std::max(across_->currentIndex(), up_->currentIndex()) < std::ssize(axes);
  for (QComboBox* box : {across_, up_}) {
    const int index = keep ? box->currentIndex() : static_cast<int>(box == up_);
    box->clear();
    for (const SpaceAxis& axis : axes) box->addItem(axis.name);
    box->setCurrentIndex(index);
  }
  show_plane();
}

void ScatterCard::choose_axis(QComboBox* chosen, QComboBox* other) {
  if (chosen->currentIndex() == other->currentIndex())
    other->setCurrentIndex(chosen->currentIndex() == 0 ? 1 : 0);
  show_plane();
}

void ScatterCard::show_plane() {
  if (!cloud_ || cloud_->members.empty()) return view_->set_scatter({});
  const std::vector<SpaceAxis>& axes = shows_fisher() ? fisher_axes_ : component_axes_;
  view_->set_scatter(Scatter(cloud_, {axes[across_->currentIndex()], axes[up_->currentIndex()]}));
  QStringList hints{shows_fisher() ? tr("Fitted to the training faces, so it flatters them.")
                                   : tr("Click a face or a gap.")};
  if (!cloud_->people.empty()) hints << tr("Colour shows the person.");
  if (cloud_->members.back().held_out) hints << tr("Rings and dashes: held out.");
  hint_->setText(hints.join(' '));
  explain(hint_, hint_->text());
  emit plane_changed();
}

}  // namespace eigenface::ui
