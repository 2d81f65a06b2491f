#include "core/project/recovery_copies.h"

#include <fstream>
#include <set>
#include <tuple>
#include <utility>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/output/draft.h"
#include "core/project/enrolment.h"
#include "core/recognition/preparation.h"

namespace eigenface {
namespace {

/// The copy without those whom `saved` has forgotten. None if it holds nothing of theirs.
std::optional<Project> without_traces(Project copy, const Project& saved, bool is_same_project) {
  const std::set<std::size_t> forgotten(saved.forgotten.begin(), saved.forgotten.end());
  std::set<std::string> names;
  const auto is_theirs = [&](std::size_t picture, const std::string& person) {
    if (forgotten.contains(picture)) names.insert(person);
    return forgotten.contains(picture);
  };
  std::erase_if(copy.faces.images, [&](const FaceImage& image) {
    return is_theirs(fingerprint(image), image.person);
  });
  if (copy.imported && copy.model) {
    const Gallery& gallery = *copy.model->gallery;
    copy.model->gallery = std::make_shared<Gallery>(filtered(gallery, [&](const auto& entry) {
      return !is_theirs(fingerprint(gallery, entry), entry.person);
    }));
  }
  const bool held_pictures = !names.empty();
  // Someone who is still enrolled was only given a picture of theirs.
  for (const std::string& other : people_of(saved)) names.erase(other);
  names.erase("");
  for (const std::string& name : people_of(copy)) {
    if (is_same_project && forgotten.contains(fingerprint(name))) names.insert(name);
  }
  if (!held_pictures && names.empty()) return {};
  for (const std::string& name : names) copy = without_person(std::move(copy), name);
  copy.forgotten.clear();
  // The eigenfaces hold a share of them. Restoring trains anew.
  if (copy.imported) return retrain(std::move(copy), FaceFinder()).project;
  copy.model.reset();
  return copy;
}

void forget_in_copy(const std::filesystem::path& file, const Project& saved, bool is_same_project) {
  // Taking a turn waits for a window that is writing the copy, and removes a killed one's draft.
  std::ignore = Draft(file, {});
  if (!is_there(file)) return;
  const OpenedProject copy = open_project(file);
  if (const auto cleaned = without_traces(copy.project, saved, is_same_project))
    save_project(*cleaned, file, copy.revision);
}

}  // namespace

std::filesystem::path recovery_root() { return user_data_folder() / "recovery"; }

ProjectFile origin_of_copy(const std::filesystem::path& folder) {
  std::ifstream file(folder / "origin");
  Revision revision;
  std::string path;
  std::getline(file, revision);
  std::getline(file, path, '\0');
  return {path, revision};
}

void write_copy(const std::filesystem::path& folder, Project project, const ProjectFile& origin,
                const Job& job) {
  std::string forgotten;
  for (const std::size_t hash : std::exchange(project.forgotten, {}))
    forgotten += std::to_string(hash) + '\n';
  write_file(folder / "forgotten", forgotten);
  write_file(folder / "origin", origin.revision + '\n' + origin.path.string());
  save_project(project, project_in_copy(folder), {}, job);
}

Project read_copy(const std::filesystem::path& folder, const Job& job) {
  Project project = open_project(project_in_copy(folder), job).project;
  std::ifstream forgotten(folder / "forgotten");
  for (std::size_t hash = 0; forgotten >> hash;) project.forgotten.push_back(hash);
  return project;
}

std::size_t fingerprint(std::string_view name) { return std::hash<std::string_view>()(name); }

std::size_t fingerprint(const FaceImage& image) { return fingerprint(pixels_of(image)); }

std::size_t fingerprint(const Gallery& gallery, const GalleryEntry& entry) {
  return std::hash<double>()(gallery.projections.squared_lengths[&entry - gallery.entries.data()]);
}

std::filesystem::path project_in_copy(const std::filesystem::path& folder) {
  return folder / "project.eflab";
}

void forget_in_recovery_copies(const Project& saved, const std::filesystem::path& path) {
  if (saved.forgotten.empty()) return;
  std::error_code absent;
  for (const auto& folder : std::filesystem::directory_iterator(recovery_root(), absent)) {
    const std::filesystem::path origin = origin_of_copy(folder).path;
    const bool is_of_this_file = std::filesystem::equivalent(origin, path, absent);
    try {
      forget_in_copy(project_in_copy(folder), saved, is_of_this_file);
    } catch (const Error& error) {
      // A conflict means that a window has written it anew. Any other that cannot be cleaned goes.
      if (is_of_this_file && error.kind() != ErrorKind::Conflict)
        std::filesystem::remove_all(folder, absent);
    }
  }
}

}  // namespace eigenface
