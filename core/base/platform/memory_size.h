#pragma once

#include <filesystem>

namespace eigenface {

/// The machine's memory, in bytes.
double installed_memory();

/// The bytes that this process can still take: the least that the machine, its control groups and
/// its own limits allow. On Linux, `root` is where `proc` and `sys` are.
double available_memory(const std::filesystem::path& root = "/");

/// Small amounts are taken for granted, which spares small fits the look at the system.
inline bool fits_in_memory(double bytes) { return bytes < 16e6 || bytes <= available_memory(); }

}  // namespace eigenface
