#pragma once

#include <filesystem>

namespace eigenface {

/// The bytes that this process can still take: the least that the machine, its control groups and
/// its own limits allow. `root` is where `proc` and `sys` are.
double available_memory(const std::filesystem::path& root = "/");

/// Small amounts are taken for granted, which spares small fits the look at the system.
bool fits_in_memory(double bytes);

}  // namespace eigenface
