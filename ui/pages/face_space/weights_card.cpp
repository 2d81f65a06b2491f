#include "ui/pages/face_space/weights_card.h"

#include <QSlider>
#include <cmath>

#include "ui/widgets/controls.h"
#include "ui/widgets/labelled_slider.h"

namespace eigenface::ui {

namespace {
constexpr int kWeightSliders = 8;
constexpr double kMostSigmas = 4;
}  // namespace

WeightsCard::WeightsCard() : Card(tr("Weights")) {
  QPushButton* mean = make_button("mean_face", tr("Mean"));
  explain(mean, tr("Set every weight to zero, which leaves the mean face."));
  QPushButton* random = make_button("random_face", tr("Random"), "random");
  explain(random, tr("Draw all k weights at random, each with the spread of the training faces."));
  add_to_header(mean);
  add_to_header(random);
  connect(mean, &QPushButton::clicked, this, &WeightsCard::mean_requested);
  connect(random, &QPushButton::clicked, this, &WeightsCard::random_requested);
  body()->setSpacing(5);
  for (int i = 0; i < kWeightSliders; ++i) {
    auto* slider = new LabelledSlider(QString("z") + QChar(u'₁' + i), -kMostSigmas, kMostSigmas,
                                      0.05, in_sigmas);
    slider->setObjectName(QString("weight_%1").arg(i + 1));
    slider->set_label_width(28);
    slider->slider()->setAccessibleName(tr("Weight %1").arg(i + 1));
    explain(slider, tr("How much of eigenface %1 is added to the mean. One σ is the standard "
                       "deviation of this weight over the training faces.")
                        .arg(i + 1));
    connect(slider, &LabelledSlider::moved, this,
            [this, i](double sigmas) { emit moved(i, sigmas); });
    body()->addWidget(slider);
    sliders_.push_back(slider);
  }
}

void WeightsCard::show_weights(std::span<const float> weights, const Basis& basis, int used) {
  for (int i = 0; i < kWeightSliders; ++i) {
    sliders_[i]->setVisible(i < basis.count());
    sliders_[i]->setEnabled(i < used);
    sliders_[i]->set_value(i < used ? weights[i] / std::sqrt(basis.eigenvalues[i]) : 0);
  }
}

QString in_sigmas(double value) {
  const QString size = QString::number(std::abs(value), 'f', 1);
  return QString("%1%2 σ").arg(size == "0.0" ? "" : value < 0 ? "−" : "+", size);
}

}  // namespace eigenface::ui
