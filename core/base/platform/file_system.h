#pragma once

#include <filesystem>
#include <system_error>

namespace eigenface {

/// Why this user may not write the file, or into the folder. Empty if they may.
std::error_code write_refusal(const std::filesystem::path& path);

/// Renames `draft` over `target` in one step, so that a reader finds the one or the other.
std::error_code replace_file(const std::filesystem::path& draft,
                             const std::filesystem::path& target);

/// Makes a rename outlast a power cut, on the file systems that can.
void flush_folder(const std::filesystem::path& folder);

/// Makes a new temporary folder that only this user can enter. Empty if that fails.
std::filesystem::path make_private_folder();

/// Where this user's programs keep their data.
std::filesystem::path application_data_folder();

}  // namespace eigenface
