#include "core/project/project.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/base/text.h"
#include "core/project/kept_pictures.h"

namespace eigenface {

Update retrain(Project project, const FaceFinder& finder, const Job& job, int spare_up_to,
               Space space) {
  const auto updated_by = [&project](Training training) {
    project.faces = std::move(training.faces);
    project.model = std::move(training.model);
    return Update{std::move(project), std::move(training.summary)};
  };
  if (project.model && (project.imported || space == Space::Keep))
    return updated_by(train_in_space(std::move(project.faces), *project.model, finder, job));
  if (std::ranges::all_of(project.faces.images, &FaceImage::held_out)) {
    project.model.reset();
    return {std::move(project), {}};
  }
  std::vector<Message> notes;
  project = with_pictures_for_recipe(std::move(project), finder, notes, job);
  const std::optional<Model>& before = project.model;
  Training training = train(std::move(project.faces), project.options, finder, job, spare_up_to,
                            before ? &*before : nullptr);
  training.summary.notes.insert(training.summary.notes.begin(), notes.begin(), notes.end());
  // After a rename, the project from before it and this one share their eigenfaces.
  if (before && *before->basis == *training.model.basis) training.model.basis = before->basis;
  // Distances change their scale with the steps and the misfit's weight, but hardly with a few more
  // faces.
  if (before && before->calibration.misfit_weight == training.model.calibration.misfit_weight) {
    Recipe earlier = before->recipe;
    if (!project.options.components) earlier.components = training.model.recipe.components;
    if (earlier == training.model.recipe)
      training.model.manual_thresholds = before->manual_thresholds;
  }
  return updated_by(std::move(training));
}

std::vector<std::string> people_of(const Project& project) {
  std::set<std::string, decltype(&natural_less)> names(natural_less);
  for (std::string& name : people_of(project.faces)) names.insert(std::move(name));
  if (project.imported && project.model) {
    for (const GalleryEntry& entry : project.model->gallery->entries) {
      if (entry.image < 0 && !entry.person.empty()) names.insert(entry.person);
    }
  }
  return {names.begin(), names.end()};
}

}  // namespace eigenface
