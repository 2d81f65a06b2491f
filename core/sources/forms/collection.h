#pragma once

// What folders and archives have in common: they hold pictures, or else a few files of data.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/sources/forms/forms.h"

namespace eigenface::forms {

/// Finds the people and any split. An archive of one folder begins every name with `zipped_folder`.
Interpreter picture_collection(FaceSet pictures, std::string zipped_folder,
                               const std::string& path);

/// One picture is at most a preview of the data beside it.
inline bool may_hold_data(const FaceSet& pictures) { return pictures.size() <= 1; }

/// An array file, a table or an archive, by its first bytes and its name.
bool is_data_file(std::string_view start, const std::string& name);

struct DataFile {
  std::string name;  ///< Its path within the source.
  std::string path;  ///< Where it can be read.
};

/// Throws past the limit on their number.
void check_data_files(std::size_t count, const std::string& source);

/// Reads them as one array file, such as `X.npy` with `y.npy`, or else opens the only archive among
/// them. Nothing if there is neither.
std::optional<Interpreter> open_data_files(const std::vector<DataFile>& files,
                                           const Opening& opening);

}  // namespace eigenface::forms
