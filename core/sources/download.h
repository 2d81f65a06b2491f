#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/job.h"

namespace eigenface {

/// A public face set that the user can fetch.
struct Download {
  std::string url;
  std::uintmax_t bytes = 0;
  std::string sha256;
  std::string credit;
  std::filesystem::path destination;
};

/// The AT&T faces, bound for the user's data folder, where the source `att` looks for them.
Download att_download();

/// The checksum of `Download`, as 64 lower-case hexadecimal digits.
std::string sha256_of(std::string_view bytes);

/// Fetches the archive, and puts it at its destination only if the checksum matches. Throws an
/// `Error` that explains how to open a copy instead.
void fetch(const Download& download, const Job& job = {});

}  // namespace eigenface
