#include "app/cli/command.h"

#include <algorithm>
#include <filesystem>
#include <opencv2/core/utility.hpp>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/project/project_file.h"
#include "core/recognition/preparation.h"

namespace eigenface::cli {

void parse(Parser& parser, Run& run, const std::string& examples) {
  constexpr int kMostThreads = 1024;
  parser.option_defaults()->group("Options");
  parser.add_flag("--json")
      ->description("Print one JSON object, also for an error")
      ->disable_flag_override();
  parser.add("--threads", "N", run.job.threads, count_from(0, kMostThreads),
             "Use at most N threads (default: one for each core)");
  parser.parse_words(examples);
  if (run.job.threads > 0) cv::setNumThreads(run.job.threads);
  for (const CLI::Option* option : parser.get_options()) {
    if (option->get_positional())
      std::ranges::copy(option->results(), std::back_inserter(run.output.inputs));
  }
}

void add_project_argument(Parser& parser, std::string& path) {
  parser.add("PROJECT", "", path, not_empty, "A project file (*.eflab)")->required();
}

void add_source_argument(Parser& parser, std::string& source) {
  const char* help =
      "A folder, archive, list, array file, table of pixels, project, att or builtin";
  parser.add("SOURCE", "", source, not_empty, help)->required();
}

CLI::Option* add_output_options(Parser& parser, Run& run, const std::string& form,
                                std::string& path, const std::string& help) {
  CLI::Option* option = parser.add("-o,--output", form, path, not_empty, help);
  add_force_option(parser, run.output.force);
  return option;
}

Project open_trained_project(const std::string& path, Run& run) {
  Project project = open_project(path, run.job).project;
  if (!project.model) {
    throw Error(ErrorKind::TooFewImages, path, Message("The project has no faces to work from."),
                Message("Add some with \"eigenface enroll\"."));
  }
  run.output.protect(project.faces);
  return project;
}

Update edit_project(const std::string& path, const std::optional<Project>& if_absent,
                    const std::function<Update(Project)>& edit, const Job& job) {
  while (true) {
    const bool is_new = if_absent && !is_there(path);
    OpenedProject opened = is_new ? OpenedProject{*if_absent, {}} : open_project(path, job);
    check_can_save(path);
    Update update = edit(std::move(opened.project));
    try {
      save_project(update.project, path, opened.revision, job);
      return update;
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Conflict || revision_of(path) == opened.revision) throw;
    }
  }
}

void remark_on_source(const Project& project, Run& run) {
  const RecipeOptions& options = project.options;
  run.console.warn(project.faces.notes);
  const bool decided =
      options.crop || options.preset == Preset::Photos || options.preset == Preset::Auto;
  if (!decided && looks_uncropped(project.faces, run.finder)) {
    run.console.warn(
        "These look like uncropped photos. Try --preset photos, which finds the faces.");
  }
  if (const auto size = lighter_size(project.faces, options);
      size && options.preset != Preset::Auto) {
    run.console.warn(
        "Whole pictures this large take much memory, and make a very large project. "
        "--size " +
        to_string(*size) + " is plenty for eigenfaces.");
  }
}

}  // namespace eigenface::cli
