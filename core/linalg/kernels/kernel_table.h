#pragma once

// The innermost loops, compiled once for each instruction set. The files that fill this table may
// call no inline function that they share with other code, not even std::min: the linker could
// keep their copy, and an older processor would then meet instructions that it does not have.

#include <cstdint>

#include "core/linalg/kernels/block.h"

namespace eigenface {

/// A panel holds a stretch of 16 lines of bytes (rows or columns of the samples), interleaved so
/// that one vector loads a 32-bit word of every line.
constexpr int kPanelLines = 16;
constexpr int kPanelWords = 1024;
struct alignas(64) Panel {
  std::uint32_t words[kPanelWords][kPanelLines];
  std::int32_t corrections[kPanelLines];  ///< What every product with this line starts from.
};

/// The dot products of the lines of six panels with those of three others.
constexpr int kLinesDown = 6 * kPanelLines;
constexpr int kLinesAcross = 3 * kPanelLines;
struct alignas(64) PanelProducts {
  std::int32_t sums[kLinesDown][kLinesAcross];
};

struct ByteKernels {
  int bytes_per_word;
  /// Each takes up to 16 lines, pads them with zeros, and returns the number of words filled.
  int (*pack_rows)(ByteBlock bytes, Panel& panel);
  int (*pack_columns)(ByteBlock bytes, Panel& panel);
  /// Of the first `lines` of `down`. Meanwhile fetches three panels from `ahead` on into the cache.
  void (*multiply)(const Panel* down, int lines, const Panel* across, int words,
                   PanelProducts& products, const Panel* ahead);
};

template <typename T>
struct RealKernels {
  /// C += A Bᵀ. Each entry is the same whatever other rows A and B have.
  void (*add_row_products)(Block<const T> a, Block<const T> b, Block<T> c);
  /// C += A B.
  void (*add_product)(Block<const T> a, Block<const T> b, Block<T> c);
  /// out = (bytes - mean) * weight. Returns its squared length before rounding to T.
  double (*centre)(const std::uint8_t* bytes, const double* mean, const double* weight, int count,
                   T* out);
  /// The same for a block, wholly in T, which is quicker.
  void (*centre_block)(ByteBlock bytes, const T* mean, const T* weight, Block<T> out);
};

/// The vectors of `reflect_rows`, which are zero from the matrix's size to the next whole group.
struct ReflectionStep {
  const double* v;
  const double* w;
  const double* u;
  double* product;
};
constexpr int kRowGroup = 8;
constexpr int kShiftsAtOnce = 32;

struct PoleSums {
  double value;
  double slope;
};

struct SolverKernels {
  /// In one pass over the lower triangle of a symmetric A: A -= vwᵀ + wvᵀ, then product += Au.
  /// `rows` are whole groups from row `first` on, each with its full square on the diagonal.
  void (*reflect_rows)(Block<double> rows, int first, const ReflectionStep& step);
  /// For each of `kShiftsAtOnce` shifts, how many eigenvalues of a tridiagonal matrix lie below it.
  void (*count_below)(const double* diagonal, const double* squared_couplings, int size,
                      const double* shifts, double* counts);
  /// Σ zᵢ² / (poleᵢ - origin - offset), and its derivative by the offset.
  PoleSums (*sum_poles)(const double* poles, const double* z, int count, double origin,
                        double offset);
};

struct Kernels {
  const char* name;
  ByteKernels bytes;
  RealKernels<float> floats;
  RealKernels<double> doubles;
  SolverKernels solver;
};

extern const Kernels plain_kernels;
extern const Kernels avx2_kernels;
extern const Kernels avx512_vnni_kernels;
// These instruction sets add only to what can be done with bytes.
extern const ByteKernels avx_vnni_bytes;
extern const ByteKernels neon_dot_bytes;

}  // namespace eigenface
