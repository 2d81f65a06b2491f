#include "app/cli/commands/common.h"

#include <CLI/App.hpp>
#include <filesystem>

#include "core/base/error.h"
#include "core/project/enrolment.h"
#include "core/project/project_file.h"
#include "core/recognition/preparation.h"

namespace eigenface::cli {

void describe_command(CLI::App& parser, const std::string& summary, const std::string& footer) {
  parser.description(summary)->footer(footer);
}

CLI::Option* add_path_option(CLI::App& parser, const std::string& name, const std::string& form,
                             std::string& path, const std::string& help) {
  return add_value_option(parser, name, form, help, [&path](const std::string& text) {
    if (text.empty()) throw Error(ErrorKind::BadOption, Message("The path is empty."));
    path = text;
  });
}

void add_argument(CLI::App& parser, const std::string& name, std::string& path,
                  const std::string& help) {
  add_path_option(parser, name, "", path, help)->required();
}

void add_project_argument(CLI::App& parser, std::string& path) {
  add_argument(parser, "PROJECT", path, "A project file (*.eflab)");
}

void add_source_argument(CLI::App& parser, std::string& source) {
  add_argument(parser, "SOURCE", source,
               "A folder, archive, list, array file, table of pixels, project, att or builtin");
}

void add_image_arguments(CLI::App& parser, std::vector<std::string>& paths) {
  // A list whose length is never reached also takes what follows "--".
  parser.add_option("IMAGE", paths, "Pictures")
      ->type_name("")
      ->required()
      ->expected(CLI::detail::expected_max_vector_size, -1)
      ->allow_extra_args(false)
      ->take_all();
}

CLI::Option* add_output_option(CLI::App& parser, const std::string& form, std::string& path,
                               const std::string& help) {
  return add_path_option(parser, "-o,--output", form, path, help);
}

void add_name_option(CLI::App& parser, std::string& name) {
  add_value_option(parser, "--name", "NAME", "The person", [&name](const std::string& text) {
    name = checked_name(text);
  })->required();
}

Project open_trained_project(const std::string& path, const Job& job) {
  Project project = open_project(path, job).project;
  if (!project.model) {
    throw Error(ErrorKind::TooFewImages, path, Message("The project has no faces to work from."),
                Message("Add some with \"eigenface enroll\"."));
  }
  return project;
}

Update edit_project(const std::string& path, const std::optional<Project>& if_absent,
                    const std::function<Update(Project)>& edit, const Job& job) {
  while (true) {
    std::error_code unreachable;
    const bool is_new = if_absent && !std::filesystem::exists(path, unreachable);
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

void hint_at_photos(const FaceSet& faces, const RecipeOptions& options, Run& run) {
  const bool decided =
      options.crop || options.preset == Preset::Photos || options.preset == Preset::Auto;
  if (!decided && looks_uncropped(faces, run.finder)) {
    run.console.warn(
        "These look like uncropped photos. Try --preset photos, which finds the faces.");
  }
  if (const auto size = lighter_size(faces, options); size && options.preset != Preset::Auto) {
    run.console.warn(
        "Whole pictures this large take much memory, and make a very large project. "
        "--size " +
        to_string(*size) + " is plenty for eigenfaces.");
  }
}

}  // namespace eigenface::cli
