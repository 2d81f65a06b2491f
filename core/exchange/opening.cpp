#include "core/exchange/opening.h"

#include <algorithm>

#include "core/base/files.h"
#include "core/base/unicode.h"
#include "core/images/codec.h"
#include "core/project/split.h"
#include "core/sources/import.h"
#include "core/sources/listing/listing.h"
#include "core/sources/pictures.h"
#include "core/sources/words.h"

namespace eigenface {
namespace {

std::string second_of(const std::string& pair) {
  const std::size_t comma = pair.rfind(',');
  return comma == std::string::npos ? "" : pair.substr(comma + 1);
}

}  // namespace

Project open_source(const std::string& source, const SourceOptions& options, const Job& job) {
  if (!is_project_file(source)) return {.faces = load_faces(source, options, job)};
  Project project = open_project(source, job).project;
  const auto is_excluded = [&](const FaceImage& image) {
    return std::ranges::any_of(options.exclude, [&](const std::string& pattern) {
      return listing::matches(composed(pattern), image.name);
    });
  };
  if (std::erase_if(project.faces.images, is_excluded) == 0) return project;
  if (project.imported) {
    throw Error(ErrorKind::Unsupported, source,
                Message::tr("An imported model cannot be retrained without some of its images."));
  }
  project.model.reset();
  return project;
}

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

FaceSet open_test_source(const std::string& source, const FaceSet& training,
                         const SourceOptions& given, const Job& job) {
  if (is_project_file(source)) return open_source(source, given, job).faces;
  SourceOptions options =
      with_choices(with_choices(given, training.import_choices),
                   {{"variable", second_of(given.variable)},
                    {"labels", given.labels == "none" ? "none" : second_of(given.labels)},
                    {"image-size", ""}});
  options.like = training.import_choices;
  Import import = begin_import(source, options, job);
  // People have as many test faces as each other, but seldom as many as for training.
  const int people = static_cast<int>(people_of(training).size());
  if (!import.failure && options.per_person > 0 && people > 0 &&
      import.faces.size() % people == 0) {
    options.per_person = import.faces.size() / people;
    import = revise_import(import, options, job);
  }
  if (import.failure) throw Error(*import.failure);
  return std::move(import.faces);
}

bool names_one_picture(const std::string& path) {
  // A damaged picture should be refused as a picture, not as a list.
  const std::string ending = ascii_lower_case(std::filesystem::path(path).extension().string());
  return is_picture(read_signature(path)) ||
         (!ending.empty() && is_one_of(ending.substr(1), kPictureEndings) && !is_folder(path));
}

FaceSet open_pictures(const std::string& path, bool in_colour, const Job& job) {
  if (!names_one_picture(path)) return open_source(path, {.color = in_colour}, job).faces;
  FaceImage picture = read_face(path, in_colour);
  picture.name = path;
  return {.images = {picture}};
}

}  // namespace eigenface
