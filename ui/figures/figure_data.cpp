#include "ui/figures/figure_data.h"

#include "core/output/paths.h"
#include "core/project/kept_pictures.h"
#include "core/project/split.h"
#include "ui/document/text.h"
#include "ui/figures/scores/evaluation_words.h"

namespace eigenface::ui {

FigureData::FigureData(const Project& project, const FaceFinder& finder, const Job& job,
                       const DataNeeds& wanted)
    : needs(wanted), options(project.options), protocol(protocol_of(project)) {
  notes << translated(project.faces.notes);
  if (!project.faces.skipped.empty()) notes << skipped_note(project.faces);
  if (project.imported && project.model) {
    obstacle = tr("An imported model has no training images, so recognition is not evaluated.");
    if (needs.evaluates) notes << obstacle;
    cloud = std::make_shared<FaceCloud>(make_cloud(*project.model, project.faces, job));
    return;
  }
  // As the window would keep them.
  std::vector<Message> changes;
  Project kept = with_pictures_for_recipe(project, finder, changes, job);
  for (FaceImage& image : kept.faces.images)
    image.name = shared_path(image.name, kept.faces.source);
  options = kept.options;
  notes << translated(changes);
  obstacle = EvaluationWords::obstacle(kept.faces).value_or(QString());
  if (needs.evaluates && !obstacle.isEmpty()) {
    notes << tr("The recognition figures are left out. %1").arg(obstacle);
  } else if (needs.evaluates) {
    evaluation = evaluate(kept.faces, protocol, options, finder, job);
    notes << translated(evaluation->notes);
  }
  Training trained =
      train(evaluation ? evaluation->faces : kept.faces, options, finder, job, needs.components);
  notes << translated(trained.summary.notes);
  if (!trained.summary.skipped.empty()) notes << skipped_note({{}, trained.summary.skipped});
  cloud = std::make_shared<FaceCloud>(
      make_cloud(std::move(trained.model), std::move(trained.faces), job));
  notes.removeDuplicates();
  if (model().basis->count() > 0) errors = error_curves(model(), faces(), job);
}

QString FigureData::skipped_note(const FaceSet& faces) {
  const SkippedFile& first = faces.skipped.front();
  return tr("Files that were skipped: %1, such as %2. %3")
      .arg(QString::number(faces.skipped.size()),
           QString::fromStdString(shared_path(first.path, faces.source)), translated(first.reason));
}

}  // namespace eigenface::ui
