#include "ui/report/study.h"

#include <algorithm>
#include <numeric>

#include "core/base/random.h"
#include "ui/charts/figures/evaluation_words.h"
#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

/// The curves go on beyond k, up to here.
constexpr int kCurveComponents = 200;

FaceSet holding_out_all_but(FaceSet faces, const std::vector<int>& training) {
  for (FaceImage& image : faces.images) image.held_out = true;
  for (const int image : training) faces.images[image].held_out = false;
  return faces;
}

std::vector<int> every_image(const FaceSet& faces) {
  std::vector<int> images(faces.size());
  std::iota(images.begin(), images.end(), 0);
  return images;
}

}  // namespace

Study::Study(const Project& project, const Protocol& protocol, const FaceFinder& finder,
             const Job& job) {
  note(project.faces.notes);
  if (const auto& skipped = project.faces.skipped; !skipped.empty()) {
    notes << tr("Files that were skipped: %1, such as %2. %3")
                 .arg(QString::number(skipped.size()), QString::fromStdString(skipped[0].path),
                      translated(skipped[0].reason));
  }
  if (project.imported && project.model) {
    notes << tr("An imported model has no training images, so recognition is not evaluated.");
    cloud = std::make_shared<FaceCloud>(make_cloud(*project.model, project.faces, job));
    return;
  }
  std::vector<int> training = every_image(project.faces);
  if (const std::optional<QString> obstacle = EvaluationWords::obstacle(project.faces)) {
    notes << tr("The recognition figures are left out. %1").arg(*obstacle);
  } else {
    evaluation = evaluate(project.faces, protocol, project.options, finder, job);
    note(evaluation->notes);
    if (protocol.kind != Protocol::Kind::LeaveOneOut && protocol.kind != Protocol::Kind::KFold) {
      training = make_splits(project.faces, protocol).front().training;
    }
  }
  Training trained =
      train(holding_out_all_but(evaluation ? evaluation->faces : project.faces, training),
            project.options, finder, job, kCurveComponents);
  note(trained.summary.notes);
  cloud = std::make_shared<FaceCloud>(
      make_cloud(std::move(trained.model), std::move(trained.faces), job));
  if (model().basis->count() > 0)
    measure_errors(to_options(model().recipe), protocol.seed, finder, job);
  notes.removeDuplicates();
}

void Study::measure_errors(const RecipeOptions& options, std::uint64_t seed,
                           const FaceFinder& finder, const Job& job) {
  errors = error_curves(model(), faces(), job);
  if (!errors.held_out.empty() || cloud->size() < 4) return;
  std::vector<int> half;
  for (const FaceCloud::Member& member : cloud->members) half.push_back(member.entry.image);
  Random(seed).shuffle(half);
  half.resize((half.size() + 1) / 2);
  const Training second =
      train(holding_out_all_but(faces(), half), options, finder, job, kCurveComponents);
  errors = error_curves(second.model, second.faces, job);
  notes << tr(
      "Error against k needs unseen images, so it uses a second basis, trained on a random "
      "half of the images.");
}

void Study::note(const std::vector<Message>& messages) {
  for (const Message& message : messages) notes << translated(message);
}

}  // namespace eigenface::ui
