#pragma once

// What several commands take, do or print alike.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/command.h"
#include "core/project/project.h"

namespace eigenface::cli {

/// The help's first line, and the text under its options.
void describe_command(CLI::App& parser, const std::string& summary, const std::string& footer);

/// Refuses an empty path, as an unset shell variable gives, so empty means "not given".
CLI::Option* add_path_option(CLI::App& parser, const std::string& name, const std::string& form,
                             std::string& path, const std::string& help);
void add_argument(CLI::App& parser, const std::string& name, std::string& path,
                  const std::string& help);
void add_project_argument(CLI::App& parser, std::string& path);
void add_source_argument(CLI::App& parser, std::string& source);
void add_image_arguments(CLI::App& parser, std::vector<std::string>& paths);
CLI::Option* add_output_option(CLI::App& parser, const std::string& form, std::string& path,
                               const std::string& help);
void add_name_option(CLI::App& parser, std::string& name);

/// Throws `Error` if the project has no model yet.
Project open_trained_project(const std::string& path, const Job& job);

/// Opens, edits and saves. If another program saved meanwhile, it starts again from that version,
/// so that neither change is lost. `if_absent` stands in for a file that is not there.
Update edit_project(const std::string& path, const std::optional<Project>& if_absent,
                    const std::function<Update(Project)>& edit, const Job& job);

/// Suggests the `photos` preset if the faces look as if they need it.
void hint_at_photos(const FaceSet& faces, const RecipeOptions& options, Run& run);

}  // namespace eigenface::cli
