#include "ui/pages/reconstruct/comparison_card.h"

#include <algorithm>
#include <cmath>

#include "core/base/random.h"
#include "core/reconstruction/series.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

namespace {

/// The error map keeps one scale, so that it visibly fades as k grows.
constexpr int kErrorLimit = 64;

QString number(double value) { return QString::number(value, 'f', 1); }

QString rmse_within(const std::vector<Box>& boxes, const Image& truth,
                    const std::vector<float>& levels) {
  return number(std::sqrt(hidden_mse(truth, levels, boxes)));
}

}  // namespace

Image Damage::done_to(Image face) const {
  if (noise > 0) {
    Random random(1);
    for (std::uint8_t& level : face.pixels)
      level = std::clamp(qRound(level + noise * random.normal()), 0, 255);
  }
  return blacked_out(std::move(face), covers);
}

ComparisonCard::ComparisonCard(QPushButton* play, QPushButton* sum) : Card(tr("Face")) {
  original_->setCursor(Qt::CrossCursor);
  original_->set_placeholder(tr("No face was found in this picture."));
  explain(original_, tr("Drag over the face to cover part of it."));
  explain(error_, tr("The original less its reconstruction: blue at −%1 grey levels, red at +%1. "
                     "The error is the root mean square over all pixels. PSNR says the same in "
                     "decibels, where higher is better.")
                      .arg(kErrorLimit));
  explain(damaging_, tr("Add noise or cover a part of the face, and see what comes back."));
  for (QPushButton* button : {play, sum, damaging_, repair_}) button->setCheckable(true);
  add({{make_row({{original_, 1}, {rebuilt_, 1}, {error_, 1}}), 1},
       make_row({play, sum, damaging_, {make_damage_controls(), 1}, Stretch{}})});
  set_damage({});

  connect(original_, &PictureView::pressed, this, [this] { new_cover_ = true; });
  connect(original_, &PictureView::dragged, this, [this](QPointF from, QPointF to) {
    if (!std::exchange(new_cover_, false) && !damage_.covers.empty()) damage_.covers.pop_back();
    cover(QRectF(from, to).normalized());
  });
  connect(repair_, &QPushButton::toggled, this, [this, play](bool repairs) {
    if (repairs) play->setChecked(false);
    emit damage_changed();
  });
  connect(play, &QPushButton::toggled, this, [this](bool plays) {
    if (plays) repair_->setChecked(false);
  });
}

QWidget* ComparisonCard::make_damage_controls() {
  QPushButton* eyes = on_click(make_button("cover_eyes", tr("Cover eyes")), this, [this] {
    const QSizeF size = original_->image().size();
    cover({0.12 * size.width(), 0.34 * size.height(), 0.76 * size.width(), 0.18 * size.height()});
  });
  explain(eyes, tr("Or drag over the original to cover any part of it."));
  explain(noise_, tr("The standard deviation of the added noise, in grey levels."));
  explain(repair_, tr("Fills in what is covered from the rest of the face, by probabilistic PCA. "
                      "Without it, a cover is taken for a black part of the face."));
  connect(noise_, &LabelledSlider::moved, this, [this](double noise) {
    set_damage({damage_.covers, noise});
  });
  on_click(restore_, this, [this] { set_damage({}); });
  QWidget* controls = make_panel(make_row({{noise_, 1}, eyes, repair_, restore_}));
  controls->hide();
  connect(damaging_, &QPushButton::toggled, this, [this, controls](bool shown) {
    controls->setVisible(shown);
    // Folding the controls away must not leave a face damaged with no way back.
    if (!shown) restore_->click();
  });
  return controls;
}

void ComparisonCard::cover(const QRectF& area) {
  const QRect inside = area.toRect() & original_->image().rect();
  damage_.covers.push_back({inside.x(), inside.y(), inside.width(), inside.height()});
  set_damage(damage_);
}

void ComparisonCard::set_damage(const Damage& damage) {
  damage_ = damage;
  noise_->set_value(damage.noise);
  const QSignalBlocker quiet(repair_);
  repair_->setEnabled(std::ranges::any_of(
      damage.covers, [](const auto& box) { return box.width * box.height > 0; }));
  if (!repair_->isEnabled()) repair_->setChecked(false);
  restore_->setEnabled(damage.any());
  if (damage.any()) damaging_->setChecked(true);
  emit damage_changed();
}

void ComparisonCard::show_face(const Image& face, const QString& role) {
  original_->set_image(to_qimage(face));
  original_->set_caption((damage_.any() ? tr("Damaged") : tr("Original")) + '\n' + role);
  if (!face.empty()) return;
  for (PictureView* view : {rebuilt_, error_}) {
    view->set_image({});
    view->set_caption(view->accessibleName() + '\n');
  }
}

void ComparisonCard::show_rebuilt(const Image& face, const Image& clean,
                                  const Reconstruction& rebuilt) {
  show_result(tr("Reconstruction"), face, rebuilt.levels, rebuilt.components);
  const eigenface::Box whole{0, 0, face.size.width, face.size.height};
  const QString detail =
      damage_.any() ? tr("%1 from the undamaged").arg(rmse_within({whole}, clean, rebuilt.levels))
      : rebuilt.rmse < 0.05
          ? tr("exact")
          : tr("MSE %1, PSNR %2 dB").arg(number(rebuilt.mse), number(*rebuilt.psnr));
  error_->set_caption(tr("Error: %1 grey levels").arg(number(rebuilt.rmse)) + '\n' + detail);
}

void ComparisonCard::show_repaired(const Image& clean, const std::vector<float>& levels,
                                   const std::vector<float>& mean_guess, int components) {
  show_result(tr("Repaired"), clean, levels, components);
  error_->set_caption(
      tr("Error where covered: %1").arg(rmse_within(damage_.covers, clean, levels)) + '\n' +
      tr("the mean face's guess: %1").arg(rmse_within(damage_.covers, clean, mean_guess)));
}

void ComparisonCard::show_result(const QString& title, const Image& truth,
                                 const std::vector<float>& levels, int components) {
  rebuilt_->set_image(levels_image(levels, truth.size));
  rebuilt_->set_caption(
      title + '\n' +
      (components == 1 ? tr("from 1 eigenface") : tr("from %1 eigenfaces").arg(components)));
  // The error of a colour face is mapped by the mean of its three planes.
  std::vector<float> errors(truth.size.area());
  const auto planes = static_cast<float>(levels.size()) / static_cast<float>(errors.size());
  for (std::size_t i = 0; i < levels.size(); ++i)
    errors[i % errors.size()] += (truth.pixels[i] - levels[i]) / planes;
  error_->set_image(signed_image(errors, truth.size, ColourMap::Diverging, kErrorLimit));
}

}  // namespace eigenface::ui
