#pragma once

#include <string>

#include "core/project/project_file.h"
#include "core/sources/source.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// Any SOURCE: a saved project as it is, or else `load_faces` in a project with no model yet.
Project open_source(const std::string& source, const SourceOptions& options = {},
                    const Job& job = {});

/// What a user names to work on, in either program.
struct SourceRequest {
  std::string source;
  SourceOptions reading{};
  RecipeOptions recipe{};     ///< The flags that were given.
  bool names_preset = false;  ///< See `overridden`.
  std::string test_source{};  ///< If any, its faces are the held-out ones.

  /// `reading`, and in colour if the recipe asks for that.
  SourceOptions source_options() const;
  /// The recipe for a project that came with these options.
  RecipeOptions recipe_for(const Project& project) const;
};

/// The source's faces with the recipe that was asked for. `retrain` takes it from there.
Project open_requested(const SourceRequest& request, const Job& job = {});

/// Reads a second source as far as possible as `training` was read, so that the two can be
/// compared. Of a pair in `given`, as in `--labels TRAIN,TEST`, it takes the second.
FaceSet open_test_source(const std::string& source, const FaceSet& training,
                         const SourceOptions& given, const Job& job = {});

/// Whether the path is to be read as one picture, rather than as a SOURCE.
bool names_one_picture(const std::string& path);

/// Any SOURCE, or one picture as a set of its own that has no `source`. Throws `Error`.
FaceSet open_pictures(const std::string& path, bool in_colour, const Job& job = {});

}  // namespace eigenface
#pragma GCC visibility pop
