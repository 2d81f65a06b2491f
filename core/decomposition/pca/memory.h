#pragma once

namespace eigenface {

/// Throws `Error` (TooLarge), naming the memory needed and an image size that would fit.
void require_memory_for_fit(int samples, int dimensions, int components);

// The same for the samples alone, and for the eigenfaces alone.
void require_memory_for_samples(int samples, int dimensions);
void require_memory_for_eigenfaces(int samples, int dimensions, int components);

/// For an N x N matrix, which smaller images would not shrink.
void require_memory_for_kernel(int samples);

}  // namespace eigenface
