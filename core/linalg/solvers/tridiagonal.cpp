#include "core/linalg/solvers/tridiagonal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "core/base/random.h"
#include "core/linalg/multiply.h"

namespace eigenface {
namespace {

constexpr double kRounding = std::numeric_limits<double>::epsilon();
/// Vectors whose eigenvalues are further apart than this part by themselves.
constexpr double kClose = 1e-9;

/// Solves (T - shift) x = b by Gaussian elimination with row exchanges.
class ShiftedSystem {
 public:
  ShiftedSystem(std::span<const double> diagonal, std::span<const double> couplings, double shift)
      : rows_(diagonal.size()) {
    const int size = static_cast<int>(diagonal.size());
    const auto coupling = [&](int i) { return i < size ? couplings[i] : 0.0; };
    std::array<double, 3> upper{diagonal[0] - shift, coupling(1), 0};
    for (int i = 0; i < size; ++i) {
      std::array<double, 3> lower{};
      if (i + 1 < size) lower = {couplings[i + 1], diagonal[i + 1] - shift, coupling(i + 2)};
      const bool exchanged = std::abs(lower[0]) > std::max(std::abs(upper[0]), kRounding);
      if (exchanged) std::swap(upper, lower);
      // The system is singular on purpose, so a pivot may vanish.
      const double inverse = 1 / (std::abs(upper[0]) < kRounding ? kRounding : upper[0]);
      const double multiplier = lower[0] * inverse;
      rows_[i] = {inverse, upper[1] * inverse, upper[2] * inverse, multiplier, exchanged};
      upper = {lower[1] - multiplier * upper[1], lower[2] - multiplier * upper[2], 0};
    }
  }

  void solve_in_place(std::span<double> x) const {
    const int size = static_cast<int>(x.size());
    for (int i = 0; i + 1 < size; ++i) {
      if (rows_[i].exchanged) std::swap(x[i], x[i + 1]);
      x[i + 1] -= rows_[i].multiplier * x[i];
    }
    double next = 0;
    double after_next = 0;
    for (int i = size - 1; i >= 0; --i) {
      const Row& row = rows_[i];
      x[i] = x[i] * row.inverse_pivot - row.after_next * after_next - row.next * next;
      after_next = std::exchange(next, x[i]);
    }
  }

 private:
  struct Row {
    double inverse_pivot;
    double next;
    double after_next;
    double multiplier;
    bool exchanged;
  };
  std::vector<Row> rows_;
};

/// Inverse iteration leaves two vectors overlapping by rounding over the gap of their eigenvalues.
/// This removes the overlap where the gap is below `narrow`. It is so slight that lengths stay 1.
void remove_slight_overlaps(Block<double> vectors, std::span<const double> values, double narrow,
                            const Job& job) {
  constexpr int kTogether = 48;
  int oldest = 0;
  for (int first = 0; first < vectors.rows; first += kTogether) {
    while (values[oldest] - values[first] > narrow) ++oldest;
    const Block<double> some = vectors.some_rows(first, kTogether);
    remove_projections(some, vectors.some_rows(oldest, first - oldest), job);
    for (int r = 1; r < some.rows; ++r) {
      if (values[first + r - 1] - values[first + r] > narrow) continue;
      remove_projections(some.some_rows(r, 1), some.some_rows(0, r), job);
    }
  }
}

}  // namespace

Tridiagonal::Tridiagonal(std::vector<double> diagonal, std::vector<double> couplings)
    : diagonal_(std::move(diagonal)), couplings_(std::move(couplings)) {
  for (int i = 0; i < size(); ++i) {
    const double below = i + 1 < size() ? couplings_[i + 1] : 0;
    norm_ = std::max(norm_, std::abs(couplings_[i]) + std::abs(diagonal_[i]) + std::abs(below));
  }
  for (int i = 0; i < size(); ++i) {
    if (norm_ > 0) {
      diagonal_[i] /= norm_;
      couplings_[i] /= norm_;
    }
    // Never zero, so that counting never divides zero by zero.
    squared_couplings_.push_back(std::max(couplings_[i] * couplings_[i], 1e-100));
  }
}

void Tridiagonal::extend_eigenvalues(std::vector<double>& largest, const Job& job) const {
  constexpr int kWorthThreads = 200;
  const int known = static_cast<int>(largest.size());
  const int batches = size() < kWorthThreads ? 1 : 4;
  largest.resize(std::min(size(), known + batches * kShiftsAtOnce));
  const std::span<double> added = std::span(largest).subspan(known);
  for_each_piece(static_cast<int>(added.size()), kShiftsAtOnce, job, [&](int first) {
    const int remaining = size() - known - first;
    std::array<double, kShiftsAtOnce> guesses{};
    std::array<double, kShiftsAtOnce> below{};
    for (double step = 0.5; step > kRounding / 64; step /= 2) {
      best_kernels().solver.count_below(diagonal_.data(), squared_couplings_.data(), size(),
                                        guesses.data(), below.data());
      for (int i = 0; i < kShiftsAtOnce; ++i) guesses[i] += below[i] < remaining - i ? step : -step;
    }
    for (int i = 0; i < std::min(remaining, kShiftsAtOnce); ++i)
      added[first + i] = guesses[i] * norm_;
  });
  for (int i = std::max(known, 1); i < std::ssize(largest); ++i)
    largest[i] = std::min(largest[i], largest[i - 1]);
}

void Tridiagonal::iterate_inversely(std::span<const double> values, std::span<const double> noise,
                                    Block<double> vectors, const Job& job) const {
  constexpr int kIterations = 3;
  double shift = 2;
  int first_close = 0;
  for (int i = 0; i < vectors.rows; ++i) {
    job.throw_if_stopped();
    // A repeated eigenvalue gets a new shift each time, or one vector would drown the others.
    shift = std::min(norm_ > 0 ? values[i] / norm_ : 0, shift - 4 * kRounding);
    while (values[first_close] - values[i] > kClose * norm_) ++first_close;
    const Block<const double> close = vectors.some_rows(first_close, i - first_close);
    const ShiftedSystem system(diagonal_, couplings_, shift);
    std::copy_n(&noise[i], size(), vectors.row(i));
    for (int iteration = 0; iteration <= kIterations; ++iteration) {
      if (iteration < kIterations) system.solve_in_place(std::span(vectors.row(i), size()));
      remove_projections(vectors.some_rows(i, 1), close, job);
      normalise(vectors.row(i), size());
    }
  }
}

Matrix<double> Tridiagonal::eigenvectors(std::span<const double> values, const Job& job) const {
  constexpr int kFewestInRun = 48;
  Matrix<double> vectors(static_cast<int>(values.size()), size());
  const Block<double> all = block_of(vectors);
  // Each vector starts from its own stretch of this.
  std::vector<double> noise(size() + values.size());
  std::ranges::generate(noise, [random = Random(1)]() mutable { return random.uniform(-1, 1); });
  // Runs that no close eigenvalues join can be worked on at once.
  std::vector<int> starts{0};
  for (int i = 1; i < all.rows; ++i) {
    if (i - starts.back() >= kFewestInRun && values[i - 1] - values[i] > kClose * norm_)
      starts.push_back(i);
  }
  starts.push_back(all.rows);
  parallel_for(static_cast<int>(starts.size()) - 1, job, [&](int run) {
    const int first = starts[run];
    iterate_inversely(values.subspan(first), std::span(noise).subspan(first),
                      all.some_rows(first, starts[run + 1] - first), job.serial());
  });
  remove_slight_overlaps(all, values, 1e-5 * norm_, job);
  return vectors;
}

}  // namespace eigenface
