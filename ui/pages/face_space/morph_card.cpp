#include "ui/pages/face_space/morph_card.h"

#include <QComboBox>
#include <cmath>

#include "ui/document/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labelled_slider.h"

namespace eigenface::ui {

namespace {

bool morphs_people(const FaceCloud& cloud) { return cloud.people.size() > 1; }

}  // namespace

MorphCard::MorphCard()
    : from_(new QComboBox),
      to_(new QComboBox),
      slider_(new LabelledSlider({}, 0, 1, 0.01, [](double share) { return percent(share, 0); })) {
  from_->setObjectName("morph_from");
  from_->setAccessibleName(tr("Morph from"));
  to_->setObjectName("morph_to");
  to_->setAccessibleName(tr("Morph to"));
  slider_->setObjectName("morph");
  slider_->focusProxy()->setAccessibleName(tr("Morph"));
  explain(slider_,
          tr("How far along the straight line from one person's mean weights to the other's."));
  for (QComboBox* end : {from_, to_}) {
    end->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    end->setMinimumContentsLength(7);
    connect(end, &QComboBox::activated, this, &MorphCard::moved);
  }
  connect(slider_, &LabelledSlider::moved, this, &MorphCard::moved);
  auto* row = new QHBoxLayout;
  row->setSpacing(10);
  row->addWidget(make_label(tr("Morph"), TextRole::Heading));
  row->addWidget(from_);
  row->addWidget(slider_, 1);
  row->addWidget(to_);
  body()->addLayout(row);
}

void MorphCard::set_cloud(std::shared_ptr<const FaceCloud> cloud) {
  cloud_ = std::move(cloud);
  QStringList names;
  if (morphs_people(*cloud_)) {
    for (const std::string& person : cloud_->people) names << QString::fromStdString(person);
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
    if ((morphs_people(*cloud_) ? cloud_->members[member].person : member) != end) continue;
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

double MorphCard::share() const { return slider_->value(); }

QString MorphCard::caption() const {
  return tr("%1 → %2\n%3 of the way")
      .arg(from_->currentText(), to_->currentText(), percent(share(), 0));
}

}  // namespace eigenface::ui
