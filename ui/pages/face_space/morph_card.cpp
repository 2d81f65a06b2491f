#include "ui/pages/face_space/morph_card.h"

#include <cmath>

namespace eigenface::ui {

MorphCard::MorphCard() {
  slider_->focusProxy()->setAccessibleName(tr("Morph"));
  explain(slider_,
          tr("How far along the straight line from one person's mean weights to the other's."));
  for (QComboBox* end : {from_, to_}) {
    end->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    end->setMinimumContentsLength(7);
    connect(end, &QComboBox::activated, this, &MorphCard::moved);
  }
  connect(slider_, &LabelledSlider::moved, this, &MorphCard::moved);
  add({make_row({make_label(tr("Morph"), TextRole::Heading), from_, {slider_, 1}, to_}, 10)});
}

void MorphCard::set_cloud(std::shared_ptr<const FaceCloud> cloud) {
  cloud_ = std::move(cloud);
  QStringList names;
  if (morphs_people()) {
    names = to_qstrings(cloud_->people);
  } else {
    for (const FaceCloud::Member& member : cloud_->members)
      names << QString::fromStdString(member.entry.name);
  }
  for (QComboBox* end : {from_, to_}) {
    const auto kept = static_cast<int>(names.indexOf(end->currentText()));
    end->clear();
    end->addItems(names);
    end->setCurrentIndex(kept >= 0 ? kept : static_cast<int>(end == to_));
  }
  setEnabled(names.size() > 1);
}

std::vector<float> MorphCard::mean_weights(int end) const {
  std::vector<float> mean(cloud_->weights.columns());
  float count = 0;
  for (int member = 0; member < cloud_->size(); ++member) {
    if ((morphs_people() ? cloud_->members[member].person : member) != end) continue;
    ++count;
    for (int i = 0; i < std::ssize(mean); ++i)
      mean[i] += (cloud_->weights(member, i) - mean[i]) / count;
  }
  return mean;
}

std::vector<float> MorphCard::weights_at(double share) const {
  std::vector<float> weights = mean_weights(from_->currentIndex());
  const std::vector<float> last = mean_weights(to_->currentIndex());
  for (std::size_t i = 0; i < weights.size(); ++i)
    weights[i] = std::lerp(weights[i], last[i], static_cast<float>(share));
  return weights;
}

QString MorphCard::caption() const {
  return tr("%1 → %2\n%3 of the way")
      .arg(from_->currentText(), to_->currentText(), percent(share(), 0));
}

}  // namespace eigenface::ui
