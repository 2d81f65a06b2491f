#pragma once

#include <filesystem>

namespace eigenface {

/// The bytes that this process can still take: the least that the machine, its control groups and
/// its own limits allow. `root` is where `proc` and `sys` are.
double available_memory(const std::filesystem::path& root = "/");

/// Small amounts are taken for granted, which spares small fits the look at the system.
bool fits_in_memory(double bytes);

/// What a fit needs besides the samples themselves.
double memory_for_fit(int samples, int dimensions, int components);

/// Throws `Error` (TooLarge), naming the memory needed and an image size that would fit.
void require_memory_for_fit(int samples, int dimensions, int components);

// The same for the samples alone, and for the eigenfaces alone.
void require_memory_for_samples(int samples, int dimensions);
void require_memory_for_eigenfaces(int samples, int dimensions, int components);

}  // namespace eigenface
