#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/base/job.h"
#include "core/project/project.h"

namespace eigenface {
struct Output;
}

#pragma GCC visibility push(default)
namespace eigenface {

/// Names one saved state of a file. Every save makes a new one.
using Revision = std::string;

struct OpenedProject {
  Project project;
  Revision revision;
};

/// Never changes the file. Throws an `Error` that names it if it is foreign, damaged or newer.
OpenedProject open_project(const std::filesystem::path& path, const Job& job = {});

/// Writes all or nothing, readable by the owner alone, and never over a file of another kind.
/// With `expected`, throws `Error` (Conflict) unless the file is still at that revision; an empty
/// revision expects no file. Whoever was forgotten also leaves the window's recovery copies.
Revision save_project(const Project& project, const std::filesystem::path& path,
                      const std::optional<Revision>& expected = {}, const Job& job = {});

/// Saves as the result of a command, which `output` lets replace only its own unchanged project.
void save_new_project(const Project& project, const std::filesystem::path& path,
                      const Output& output, const Job& job = {});

/// Throws now what `save_project` would throw about this place, so that no long work is wasted.
void check_can_save(const std::filesystem::path& path);

/// Empty when there is no readable project at `path`.
Revision revision_of(const std::filesystem::path& path);

/// Whether the file claims to be a project, by its content or by the extension `.eflab`.
bool is_project_file(const std::filesystem::path& path);

}  // namespace eigenface
#pragma GCC visibility pop
