#pragma once

// The gate that every file for the user goes through. It never looks at what a file holds: a hidden
// record in each folder says which command wrote which file there, and with what checksum.

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/job.h"
#include "core/images/face_set.h"
#include "core/output/paths.h"

namespace eigenface {

class Draft;

struct OutputFile {
  std::string name;  ///< Within its folder.
  std::string bytes;
};

/// Replaces only an empty file, or one that the same command wrote and nobody has changed. Writes
/// go through links, are all or nothing, and take turns with other programs'. Everything here
/// throws an `Error` that names the file.
struct Output {
  std::string command;  ///< Such as "reconstruct".
  bool force = false;   ///< `--force` was given, or a dialog has asked: any file may be replaced.
  std::vector<std::filesystem::path> inputs{};  ///< Never replaced, under any name, even by force.
  bool makes_folders = false;  ///< Otherwise a single file needs its folder to be there.

  /// Adds the source, and the pictures in it, to the inputs.
  void protect(const FaceSet& faces);

  /// Throws now what writing would throw, so that no work is wasted. Given the `endings` of what
  /// will be written, it also refuses a name that promises another format.
  void check(const std::filesystem::path& file, const std::vector<std::string>& endings = {}) const;
  void check_folder(const std::filesystem::path& folder,
                    const std::vector<std::string>& names) const;

  void write(const std::filesystem::path& file, std::string_view bytes) const;

  /// Writes what `change` makes of the file's bytes, which are empty if there is none, while other
  /// writers wait. An empty result removes the file.
  void update(const std::filesystem::path& file,
              const std::function<std::string(const std::string& before)>& change) const;

  /// Makes the folder, and writes no file unless it may write all. What this command's earlier
  /// `write_folder` left there is removed if it is unchanged and not among `files`.
  void write_folder(const std::filesystem::path& folder, const std::vector<OutputFile>& files,
                    const Job& job = {}) const;

  /// For a file too large to hold in memory: puts its finished draft in its place.
  void replace(const std::filesystem::path& file, Draft& draft) const;
};

/// For a file that the user chose in a dialog, which has asked before replacing anything.
void write_chosen_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace eigenface
