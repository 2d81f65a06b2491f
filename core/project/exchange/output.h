#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace eigenface {

enum class OutputKind { Png, Csv, Npz, OpenCvModel };

/// Throws an `Error` that names `path` if it is one of `inputs`, under any name.
void refuse_input_as_output(const std::filesystem::path& path,
                            const std::vector<std::filesystem::path>& inputs);

/// Throws an `Error` that names `path` if something of another kind is there.
void refuse_other_kind(const std::filesystem::path& path, OutputKind kind);

/// `write_file`, but through symbolic links and never over a file of another kind.
void write_output(const std::filesystem::path& path, OutputKind kind, std::string_view bytes);

}  // namespace eigenface
