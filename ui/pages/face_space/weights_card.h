#pragma once

#include <span>
#include <vector>

#include "core/decomposition/pca/basis.h"
#include "ui/widgets/card.h"

namespace eigenface::ui {

class LabelledSlider;

/// A slider for each of the leading weights, in standard deviations.
class WeightsCard : public Card {
  Q_OBJECT

 public:
  WeightsCard();

  /// Only the first `used` can be moved.
  void show_weights(std::span<const float> weights, const Basis& basis, int used);

 signals:
  void moved(int component, double sigmas);
  void mean_requested();
  void random_requested();

 private:
  std::vector<LabelledSlider*> sliders_;
};

/// Such as "+1.5 σ".
QString in_sigmas(double value);

}  // namespace eigenface::ui
