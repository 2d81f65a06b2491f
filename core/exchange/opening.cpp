#include "core/exchange/opening.h"

#include "core/exchange/test_source.h"
#include "core/project/split.h"

namespace eigenface {

SourceOptions SourceRequest::source_options() const {
  SourceOptions options = reading;
  options.color = recipe.color.value_or(false);
  return options;
}

RecipeOptions SourceRequest::recipe_for(const Project& project) const {
  return overridden(project.options, recipe, names_preset);
}

Project open_requested(const SourceRequest& request, const Job& job) {
  SourceOptions reading = request.source_options();
  Project project = open_source(request.source, reading, job);
  project.options = request.recipe_for(project);
  if (request.test_source.empty()) return project;
  reading.color = project.options.color.value_or(false);
  const FaceSet test = open_test_source(request.test_source, project.faces, reading, job);
  return with_test_set(std::move(project), test);
}

}  // namespace eigenface
