#include "ui/pages/eigenfaces/swing_card.h"

#include <QSlider>
#include <cmath>
#include <numbers>

#include "ui/widgets/images.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

SwingCard::SwingCard() : Card(tr("Swing")) {
  sigmas_->set_value(2);
  sigmas_->slider()->setAccessibleName(tr("Standard deviations from the mean face"));
  explain(sigmas_, tr("How far to go from the mean face, in standard deviations of the training "
                      "faces along this direction."));
  play_->setCheckable(true);
  add({{face_, 1}, make_row({play_, {sigmas_, 1}})});

  phase_.setStartValue(0.0);
  phase_.setEndValue(2 * std::numbers::pi);
  phase_.setDuration(3200);
  phase_.setLoopCount(-1);
  connect(&phase_, &QVariantAnimation::valueChanged, this, [this](const QVariant& phase) {
    sigmas_->set_value(kMostSigmas * std::sin(phase.toDouble()));
    draw();
  });
  connect(play_, &QToolButton::toggled, this, [this](bool playing) {
    play_->setIcon(icon(playing ? "pause" : "play"));
    playing ? phase_.start() : phase_.stop();
  });
  connect(sigmas_, &LabelledSlider::moved, this, [this] {
    play_->setChecked(false);
    draw();
  });
}

void SwingCard::show_direction(const Model& model, const QString& name,
                               std::vector<float> direction) {
  basis_ = model.basis;
  size_ = model.recipe.size;
  // Along a unit vector u the faces' variance is the sum of λu², as the weights are uncorrelated.
  double squared_length = 0;
  double variance = 0;
  for (std::size_t i = 0; i < direction.size(); ++i) {
    squared_length += direction[i] * direction[i];
    variance += basis_->eigenvalues[i] * direction[i] * direction[i];
  }
  for (float& weight : direction)
    weight *= static_cast<float>(std::sqrt(variance) / squared_length);
  one_sigma_ = std::move(direction);
  set_note(tr("along %1").arg(name));
  face_->setAccessibleName(tr("Mean face moved along %1").arg(name));
  draw();
}

void SwingCard::draw() {
  std::vector<float> weights = one_sigma_;
  for (float& weight : weights) weight *= static_cast<float>(sigmas_->value());
  face_->set_image(levels_image(reconstruct(*basis_, weights), size_));
}

}  // namespace eigenface::ui
