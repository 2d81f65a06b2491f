#include "ui/pages/reconstruct/comparison_card.h"

#include <cmath>

#include "ui/widgets/controls.h"
#include "ui/widgets/images.h"
#include "ui/widgets/labelled_slider.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

namespace {

/// The error map keeps one scale, so that it visibly fades as k grows.
constexpr int kErrorLimit = 64;

std::vector<float> difference(const GreyImage& face, std::vector<float> levels) {
  for (std::size_t i = 0; i < levels.size(); ++i) levels[i] = face.pixels[i] - levels[i];
  return levels;
}

double root_mean_square(const std::vector<float>& errors) {
  double sum = 0;
  for (const float error : errors) sum += error * error;
  return std::sqrt(sum / static_cast<double>(errors.size()));
}

}  // namespace

ComparisonCard::ComparisonCard()
    : Card(tr("Face")),
      original_(new PictureView(tr("Original"))),
      rebuilt_(new PictureView(tr("Reconstruction"))),
      error_(new PictureView(tr("Error"))),
      noise_(new LabelledSlider(tr("Noise"), 0, 80, 1,
                                [](double noise) { return QString("σ = %1").arg(noise); })),
      play_(make_button("play_build_up", tr("Build up"), "play")),
      repair_(make_button("repair", tr("Repair"))) {
  original_->setObjectName("original");
  original_->setCursor(Qt::CrossCursor);
  original_->set_placeholder(tr("No face was found in this picture."));
  explain(original_, tr("Drag over the face to cover part of it."));
  rebuilt_->setObjectName("rebuilt");
  error_->setObjectName("error_map");
  noise_->setObjectName("noise");
  explain(noise_, tr("The standard deviation of the added noise, in grey levels."));
  play_->setCheckable(true);
  explain(play_, tr("Starts from the mean face, and adds the eigenfaces up to k."));
  QPushButton* cover_eyes = make_button("cover_eyes", tr("Cover eyes"));
  explain(cover_eyes, tr("Or drag over the original to cover any part of it."));
  explain(repair_, tr("Takes the covers and the noise away."));
  repair_->setEnabled(false);

  auto* pictures = new QHBoxLayout;
  for (PictureView* view : {original_, rebuilt_, error_}) pictures->addWidget(view, 1);
  auto* controls = new QHBoxLayout;
  controls->addWidget(play_);
  controls->addSpacing(16);
  controls->addWidget(noise_, 1);
  controls->addWidget(cover_eyes);
  controls->addWidget(repair_);
  body()->addLayout(pictures, 1);
  body()->addLayout(controls);

  connect(original_, &PictureView::pressed, this, [this] { new_cover_ = true; });
  connect(original_, &PictureView::dragged, this, [this](QPointF from, QPointF to) {
    if (!std::exchange(new_cover_, false) && !damage_.covers.empty()) damage_.covers.pop_back();
    cover(QRectF(from, to).normalized().toRect());
  });
  connect(cover_eyes, &QPushButton::clicked, this, [this] {
    const QSizeF size = original_->image().size();
    cover(
        QRectF(0.12 * size.width(), 0.34 * size.height(), 0.76 * size.width(), 0.18 * size.height())
            .toRect());
  });
  connect(noise_, &LabelledSlider::moved, this, [this](double noise) {
    damage_.noise = noise;
    report_damage();
  });
  connect(repair_, &QPushButton::clicked, this, [this] {
    repair();
    report_damage();
  });
}

void ComparisonCard::cover(const QRect& area) {
  damage_.covers.push_back(area);
  report_damage();
}

void ComparisonCard::report_damage() {
  repair_->setEnabled(damage_.any());
  emit damage_changed();
}

void ComparisonCard::repair() {
  damage_ = {};
  noise_->set_value(0);
  repair_->setEnabled(false);
}

void ComparisonCard::show_face(const GreyImage& face, const QString& role) {
  original_->set_image(to_qimage(face));
  original_->set_caption((damage_.any() ? tr("Damaged") : tr("Original")) + '\n' + role);
  if (!face.empty()) return;
  for (PictureView* view : {rebuilt_, error_}) {
    view->set_image({});
    view->set_caption(view->accessibleName() + '\n');
  }
}

void ComparisonCard::show_rebuilt(const GreyImage& face, const GreyImage& clean,
                                  const std::vector<float>& levels, int components) {
  const std::vector<float> errors = difference(face, levels);
  const double rmse = root_mean_square(errors);
  const auto number = [](double value) { return QString::number(value, 'f', 1); };
  const QString detail =
      damage_.any()
          ? tr("%1 from the undamaged").arg(number(root_mean_square(difference(clean, levels))))
      : rmse < 0.05 ? tr("exact")
                    : tr("PSNR %1 dB").arg(number(20 * std::log10(255 / rmse)));
  rebuilt_->set_image(levels_image(levels, face.size));
  rebuilt_->set_caption(
      tr("Reconstruction") + '\n' +
      (components == 1 ? tr("from 1 eigenface") : tr("from %1 eigenfaces").arg(components)));
  error_->set_image(signed_image(errors, face.size, ColourMap::Diverging, kErrorLimit));
  error_->set_caption(tr("Error: %1 grey levels").arg(number(rmse)) + '\n' + detail);
  explain(error_, tr("The original less its reconstruction: blue at −%1 grey levels, red at +%1. "
                     "The error is the root mean square "
                     "over all pixels. PSNR says the same in decibels, where higher is better.")
                      .arg(kErrorLimit));
}

}  // namespace eigenface::ui
