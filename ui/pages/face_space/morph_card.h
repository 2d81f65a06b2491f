#pragma once

#include <QComboBox>
#include <memory>
#include <vector>

#include "ui/document/text.h"
#include "ui/figures/basis/face_cloud.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labelled_slider.h"

namespace eigenface::ui {

/// Slides between the mean weights of two people, or between two images where there are no names.
class MorphCard : public Card {
  Q_OBJECT

 public:
  MorphCard();

  void set_cloud(std::shared_ptr<const FaceCloud> cloud);
  /// The weights at this share of the way.
  std::vector<float> weights_at(double share) const;
  double share() const { return slider_->value(); }
  /// Who and how far, on two lines.
  QString caption() const;

 signals:
  void moved();

 private:
  bool morphs_people() const { return cloud_->people.size() > 1; }
  std::vector<float> mean_weights(int end) const;

  std::shared_ptr<const FaceCloud> cloud_;
  QComboBox* from_ = named("morph_from", tr("Morph from"), new QComboBox);
  QComboBox* to_ = named("morph_to", tr("Morph to"), new QComboBox);
  LabelledSlider* slider_ = named(
      "morph", new LabelledSlider({}, 0, 1, 0.01, [](double way) { return percent(way, 0); }));
};

}  // namespace eigenface::ui
