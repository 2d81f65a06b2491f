#include "ui/figures/scores/trial_pictures.h"

#include <QPainter>
#include <set>

#include "core/images/transform.h"
#include "core/recognition/preparation.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

std::vector<Trial> TrialPictures::mistakes() const {
  std::vector<Trial> wrong;
  std::set<std::pair<int, int>> seen;
  for (const Trial& trial : evaluation_.trials) {
    if (!trial.correct() && seen.emplace(trial.probe, trial.nearest).second) wrong.push_back(trial);
  }
  return wrong;
}

QImage TrialPictures::face(int image) const {
  if (image < 0) return {};
  Recipe framing = evaluation_.recipe;
  framing.light = Light::None;
  const FaceImage& picture = evaluation_.faces.images[image];
  const std::optional<Image> framed = prepare_face(picture, framing);
  return to_qimage(framed ? *framed : cover(*picture.original, framing.size));
}

QSize TrialPictures::pair_size() const {
  const auto [width, height] = evaluation_.recipe.size;
  return {2 * width + width / 32, height};
}

QImage TrialPictures::pair(const Trial& trial) const {
  QImage both(pair_size(), QImage::Format_RGB32);
  both.fill(Qt::lightGray);
  QPainter painter(&both);
  painter.drawImage(0, 0, face(trial.probe));
  painter.drawImage(both.width() - evaluation_.recipe.size.width, 0, face(trial.nearest));
  return both;
}

QString TrialPictures::legend() {
  return tr(
      "On the left of each pair is the test image, and on the right the face it was taken for.");
}

QStringList TrialPictures::caption(const Trial& trial) const {
  const auto arrow = [&](std::string FaceImage::*word) {
    const std::vector<FaceImage>& images = evaluation_.faces.images;
    return QString::fromStdString(images[trial.probe].*word) + " → " +
           (trial.nearest < 0 ? tr("no face found")
                              : QString::fromStdString(images[trial.nearest].*word));
  };
  return {arrow(&FaceImage::person), arrow(&FaceImage::name)};
}

}  // namespace eigenface::ui
