#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/decomposition/decomposition.h"
#include "core/recognition/model.h"

namespace eigenface::cli {

/// Throws `Error` if `path` is an input, or promises a format that a decomposition is not saved in.
void check_decomposition_output(const std::filesystem::path& path,
                                const std::vector<std::filesystem::path>& inputs);

/// Saves the arrays (`*.npz`), a montage (`*.png`), or else a folder of both and of each
/// component's picture. Returns the files.
std::vector<std::string> write_decomposition(const Decomposition& parts, Size size,
                                             const std::vector<GalleryEntry>& images,
                                             const std::filesystem::path& path,
                                             const std::vector<std::filesystem::path>& inputs,
                                             const Job& job);

}  // namespace eigenface::cli
