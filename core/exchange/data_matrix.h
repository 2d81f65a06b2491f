#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/output/output.h"
#include "core/project/project.h"

namespace eigenface {

/// Every face as the model sees it, for doing the analysis oneself.
struct DataMatrix {
  Size size;
  ByteRows faces;  ///< One in each row, plane by plane.
  std::vector<std::string> people{};
  std::vector<std::string> images{};
  std::vector<std::string> parts{};  ///< "train" or "test".
};

/// Writes a trained project's data matrix as `.npz`, `.csv` or `.mat`, by the file's ending.
void export_data(const Project& project, const std::filesystem::path& path, const Output& output,
                 const Job& job);

/// Flattens the faces column by column, as MATLAB does.
void write_matlab(const DataMatrix& data, const std::filesystem::path& path);

}  // namespace eigenface
