#pragma once

#include "core/linalg/kernels/kernel_table.h"
#include "core/linalg/kernels/lanes.h"

namespace eigenface {

/// The loops in which the eigen-solvers spend their time.
template <typename Isa>
class SolverLoops {
 public:
  static constexpr SolverKernels table() { return {reflect_rows, count_below, sum_poles}; }

 private:
  using L = Lanes<Isa, double>;
  using Vector = typename L::Vector;
  static constexpr int kRows = Isa::kTileShort;

  static void reflect_few(Block<double> rows, int first, ReflectionStep step) {
    double v[kRows];
    double w[kRows];
    double u[kRows];
    for (int r = 0; r < kRows; ++r) {
      v[r] = step.v[first + r];
      w[r] = step.w[first + r];
      u[r] = step.u[first + r];
    }
    Vector sums[kRows] = {};
    const int square = first / kRowGroup * kRowGroup;
    for (int c = 0; c < square + kRowGroup; c += L::kCount) {
      const Vector v_across = L::load(step.v + c);
      const Vector w_across = L::load(step.w + c);
      const Vector u_across = L::load(step.u + c);
      Vector mirrored = L::load(step.product + c);
      for (int r = 0; r < kRows; ++r) {
        const Vector entries = L::load(rows.row(r) + c) - v[r] * w_across - w[r] * v_across;
        L::store(rows.row(r) + c, entries);
        sums[r] += entries * u_across;
        mirrored += entries * u[r];
      }
      // Left of the diagonal square, an entry also stands for its mirror image.
      if (c < square) L::store(step.product + c, mirrored);
    }
    for (int r = 0; r < kRows; ++r) step.product[first + r] += L::sum(sums[r]);
  }

  static void reflect_rows(Block<double> rows, int first, const ReflectionStep& step) {
    for (int r = 0; r < rows.rows; r += kRows)
      reflect_few(rows.some_rows(r, kRows), first + r, step);
  }

  /// Sylvester's law of inertia: T - shift has as many negative eigenvalues as negative pivots. A
  /// zero pivot makes the next one infinite, which still counts rightly.
  static void count_below(const double* diagonal, const double* squared_couplings, int size,
                          const double* shifts, double* counts) {
    constexpr int kVectors = kShiftsAtOnce / L::kCount;
    constexpr Vector kZero = {};
    Vector pivots[kVectors];
    Vector negatives[kVectors] = {};
    for (Vector& pivot : pivots) pivot = kZero + 1;
    for (int i = 0; i < size; ++i) {
      for (int v = 0; v < kVectors; ++v) {
        pivots[v] =
            diagonal[i] - L::load(shifts + v * L::kCount) - squared_couplings[i] / pivots[v];
        negatives[v] += pivots[v] < 0 ? kZero + 1 : kZero;
      }
    }
    for (int v = 0; v < kVectors; ++v) L::store(counts + v * L::kCount, negatives[v]);
  }

  static PoleSums sum_poles(const double* poles, const double* z, int count, double origin,
                            double offset) {
    Vector values = {};
    Vector slopes = {};
    int i = 0;
    for (; i + L::kCount <= count; i += L::kCount) {
      const Vector ratios = L::load(z + i) / (L::load(poles + i) - origin - offset);
      values += ratios * L::load(z + i);
      slopes += ratios * ratios;
    }
    PoleSums sums{L::sum(values), L::sum(slopes)};
    for (; i < count; ++i) {
      const double ratio = z[i] / (poles[i] - origin - offset);
      sums.value += ratio * z[i];
      sums.slope += ratio * ratio;
    }
    return sums;
  }
};

}  // namespace eigenface
