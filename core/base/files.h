#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace eigenface {

// What lies at a path, through any link. What cannot be reached is not there.
bool is_there(const std::filesystem::path& path);
bool is_file(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

/// The size of a regular file that may be read. Throws an `Error` that names it.
std::uintmax_t readable_size(const std::filesystem::path& path);

/// The bytes of a regular file. Throws an `Error` that names it.
std::string read_file(const std::filesystem::path& path);

/// Replaces `path` all or nothing: writes beside it, flushes to disk, then renames.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws an `Error` that names the file if writing it met this failure.
void require_written(const std::filesystem::path& file, std::error_code failure);

/// Where downloads and recovery files go. It may not exist yet.
std::filesystem::path user_data_folder();

}  // namespace eigenface
