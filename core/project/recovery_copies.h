#pragma once

// The window keeps unsaved work in one folder for each project, below `recovery_root()`.

#include <filesystem>
#include <string_view>

#include "core/project/project_file.h"

namespace eigenface {

/// A project file as it was when it was last opened or saved. Empty for a project without one.
struct ProjectFile {
  std::filesystem::path path;
  Revision revision;
};

std::filesystem::path recovery_root();

std::filesystem::path project_in_copy(const std::filesystem::path& folder);

/// The file that the copy in `folder` would be saved to.
ProjectFile origin_of_copy(const std::filesystem::path& folder);

/// A copy also keeps `Project::forgotten`, for the save that follows its restoring. Until a save,
/// forgetting can be undone, so writing a copy leaves the others as they are.
void write_copy(const std::filesystem::path& folder, Project project, const ProjectFile& origin,
                const Job& job = {});
Project read_copy(const std::filesystem::path& folder, const Job& job = {});

/// What `Project::forgotten` holds of a name, of a picture, and of one of an imported gallery's own
/// entries, which have no pixels.
std::size_t fingerprint(std::string_view name);
std::size_t fingerprint(const FaceImage& image);
std::size_t fingerprint(const Gallery& gallery, const GalleryEntry& entry);

/// Takes the people whom `saved` has forgotten out of every copy, and leaves the rest of its work.
/// A copy may hold them under another name, or under theirs with other pictures. The name alone
/// counts only in a copy of the file at `path`: any other must share a picture with them.
void forget_in_recovery_copies(const Project& saved, const std::filesystem::path& path);

}  // namespace eigenface
