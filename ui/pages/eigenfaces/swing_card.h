#pragma once

#include <QVariantAnimation>
#include <memory>
#include <vector>

#include "core/recognition/model.h"
#include "ui/figures/basis/plane.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labelled_slider.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

/// The mean face, moved along one direction by up to three standard deviations either way.
class SwingCard : public Card {
  Q_OBJECT

 public:
  SwingCard();

  /// `direction` holds a weight for each leading component, and may have any length.
  void show_direction(const Model& model, const QString& name, std::vector<float> direction);

 protected:
  void hideEvent(QHideEvent* /*event*/) override { play_->setChecked(false); }

 private:
  static constexpr double kMostSigmas = 3;

  void draw();

  std::shared_ptr<const Basis> basis_;
  Size size_;
  std::vector<float> one_sigma_;
  PictureView* face_ = named("swung_face", new PictureView);
  LabelledSlider* sigmas_ =
      named("swing", new LabelledSlider({}, -kMostSigmas, kMostSigmas, 0.1, in_sigmas));
  QToolButton* play_ = make_tool_button("play_swing", tr("Swing to and fro"), "play");
  QVariantAnimation phase_;
};

}  // namespace eigenface::ui
