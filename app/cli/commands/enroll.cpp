#include <fmt/format.h>

#include <map>
#include <set>
#include <utility>

#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/project/enrolment.h"
#include "core/project/image_names.h"
#include "core/sources/pictures.h"

namespace eigenface::cli {
namespace {

/// Names each picture as the window does, `Ann/photo.jpg`, so that no folder of the user's is
/// stored, and notes its path in `paths`. Skips the files that cannot be read, unless that is all.
FaceSet read_pictures(const std::vector<std::string>& files, const std::string& person,
                      const Project& project, std::map<std::string, std::string>& paths,
                      const Job& job) {
  std::set<std::string> taken = names_in(project.faces);
  FaceSet pictures;
  for (const std::filesystem::path path : files) {
    job.report(Message("Reading pictures"), 1.0 * pictures.size() / std::ssize(files));
    try {
      FaceImage& image =
          pictures.images.emplace_back(read_face(path, project.options.color.value_or(false)));
      image.name = claim_path(safe_file_name(person) + '/' + path.filename().string(), taken);
      paths[image.name] = path.string();
    } catch (const Error& error) {
      if (pictures.skipped.size() + 1 == files.size()) throw;
      pictures.skipped.push_back({path.string(), error.cause()});
    }
  }
  return pictures;
}

}  // namespace

void run_enroll(Parser& parser, Run& run) {
  std::string path, person;
  std::vector<std::string> files;
  bool keep_space = false;
  RecipeOptions recipe;
  add_project_argument(parser, path);
  parser.add("--name", "NAME", person, checked_name, "The person")->required();
  parser.add_option("IMAGE", files, "Pictures")->type_name("")->required();
  parser.add_flag("--keep-space", keep_space, "Only project into the existing eigenfaces");
  add_recipe_options(parser, recipe);
  parse(parser, run, R"(A project that is not there yet is created, with the photos preset.

Examples:
  eigenface enroll friends.eflab --name "Person 1" photos/*.jpg
  eigenface enroll att.eflab --name Visitor selfie.jpg --keep-space)");

  FaceSet pictures;
  std::map<std::string, std::string> paths;
  int before = 0;
  const auto add_person = [&](Project project) {
    const RecipeOptions options = overridden(project.options, recipe, parser.count("--preset") > 0);
    const bool is_fixed = project.imported || (keep_space && project.model);
    require_option(!is_fixed || options == project.options,
                   Message("Another recipe needs a new face space, which --keep-space or an "
                           "imported model rules out."));
    project.options = options;
    pictures = read_pictures(files, person, project, paths, run.job);
    before = project.faces.size();
    return enroll(std::move(project), person, pictures.images,
                  keep_space ? Space::Keep : Space::Retrain, run.finder, run.job);
  };
  const Project empty{.faces = {}, .options = {.preset = Preset::Photos}};
  const auto [project, summary] = edit_project(path, empty, add_person, run.job);

  const int added = project.faces.size() - before;
  run.text = fmt::format("Enrolled {} from {} of {} pictures.\n\n", printable(person), added,
                         files.size());
  report_project(project, path, run);
  run.json["added"] = added;
  for (const auto& [name, reason] : summary.skipped)
    pictures.skipped.push_back({paths.contains(name) ? paths.at(name) : name, reason});
  report_skipped(pictures.skipped, run);
  run.console.warn(summary.notes);
}

}  // namespace eigenface::cli
