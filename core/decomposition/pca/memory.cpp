#include "core/decomposition/pca/memory.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>

#include "core/base/error.h"
#include "core/base/platform/memory_size.h"
#include "core/linalg/kernels/kernel_table.h"
#include "core/linalg/symmetric_matrix.h"

namespace eigenface {
namespace {

constexpr double kMegabyte = 1e6;
constexpr int kUsualComponents = 400;

std::int64_t megabytes(double bytes) { return std::llround(bytes / kMegabyte); }

/// What a fit needs besides the samples themselves.
double memory_for_fit(int samples, int dimensions, int components) {
  const int side = std::min(samples, dimensions);
  const double kept = std::min(components, side);
  const double panels = 1.0 * side * sizeof(Panel) / kPanelLines;
  const double eigenvectors = 2 * kept * side * sizeof(double);
  const double result = kept * (1.0 * samples + dimensions) * sizeof(float);
  return SymmetricMatrix::bytes_for(side) + panels + eigenvectors + result;
}

void require_memory(int samples, int dimensions,
                    const std::function<double(int pixels)>& bytes_at) {
  const double needed = bytes_at(dimensions);
  if (fits_in_memory(needed)) return;
  const double available = available_memory();
  // The size to suggest leaves room for samples, eigenfaces, and what is free to change.
  const auto whole_job = [&](int pixels) {
    return std::max(bytes_at(pixels),
                    1.0 * samples * pixels + memory_for_fit(samples, pixels, kUsualComponents));
  };
  int side = static_cast<int>(std::sqrt(dimensions));
  while (side > 1 && whole_job(side * side) > 0.7 * available) --side;
  throw Error(
      ErrorKind::TooLarge,
      Message::tr("Training on {0} images of {1} pixels needs {2} MB of memory, and {3} MB "
                  "is free.")
          .with(samples, dimensions, megabytes(needed), megabytes(available)),
      Message::tr("Use fewer images, or smaller ones: --size {0}x{0} would fit.").with(side));
}

}  // namespace

void require_memory_for_fit(int samples, int dimensions, int components) {
  require_memory(samples, dimensions,
                 [&](int pixels) { return memory_for_fit(samples, pixels, components); });
}

void require_memory_for_samples(int samples, int dimensions) {
  // Their mean and its working copies take a few doubles for each pixel.
  constexpr double kBytesBesideSamples = 4 * sizeof(double);
  require_memory(samples, dimensions,
                 [&](int pixels) { return (samples + kBytesBesideSamples) * pixels; });
}

void require_memory_for_eigenfaces(int samples, int dimensions, int components) {
  require_memory(samples, dimensions,
                 [&](int pixels) { return 1.0 * components * pixels * sizeof(float); });
}

void require_memory_for_kernel(int samples) {
  const double needed = memory_for_fit(samples, samples, 0);
  if (fits_in_memory(needed)) return;
  throw Error(ErrorKind::TooLarge,
              Message::tr("Kernel PCA of {0} images needs {1} MB of memory, and {2} MB is free.")
                  .with(samples, megabytes(needed), megabytes(available_memory())),
              Message::tr("Use fewer images."));
}

}  // namespace eigenface
