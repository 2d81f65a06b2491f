#pragma once

#include <QVariantAnimation>
#include <memory>
#include <vector>

#include "core/recognition/model.h"
#include "ui/widgets/card.h"

class QToolButton;

namespace eigenface::ui {

class LabelledSlider;
class PictureView;

/// The mean face, moved along one direction by up to three standard deviations either way.
class SwingCard : public Card {
  Q_OBJECT

 public:
  SwingCard();

  /// `direction` holds a weight for each leading component, and may have any length.
  void show_direction(const Model& model, const QString& name, std::vector<float> direction);

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  void draw();
  void set_playing(bool playing);

  std::shared_ptr<const Basis> basis_;
  Size size_;
  std::vector<float> one_sigma_;
  PictureView* face_;
  LabelledSlider* sigmas_;
  QToolButton* play_;
  QVariantAnimation phase_;
};

}  // namespace eigenface::ui
