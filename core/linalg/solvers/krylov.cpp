#include "core/linalg/solvers/krylov.h"

#include <algorithm>
#include <vector>

#include "core/base/platform/memory_size.h"

namespace eigenface {
namespace {

constexpr double kTolerance = 1e-6;
/// Residuals cannot fall below this share of the largest eigenvalue.
constexpr double kResidualFloor = 1e-15;

int count_converged(const KrylovSpace& space, const Eigenpairs& pairs, double tolerance) {
  int count = 0;
  while (count < std::ssize(pairs.values) &&
         space.residual(pairs.vectors.row(count)) <=
             std::max(tolerance * pairs.values[count], kResidualFloor * pairs.values[0])) {
    ++count;
  }
  return count;
}

/// A block finds at most its own size in copies of a repeated eigenvalue. So where that many are
/// equal there may be more, which matters unless they would only follow the last value kept.
bool may_miss_copies(std::vector<double> values, int block_size, const KeepRule& keep) {
  const int kept = static_cast<int>(values.size());
  for (int i = 0; i + block_size <= kept; ++i) {
    if (values[i + block_size - 1] < values[i] * (1 - 10 * kTolerance)) continue;
    if (values.back() < values[i] * (1 - kTolerance)) return true;
    values.push_back(values.back());
    return keep(values) > kept;
  }
  return false;
}

/// How many would be kept if the eigenvalues fell no further after the converged ones.
int fewest_kept(std::vector<double> values, int converged, int size, const KeepRule& keep) {
  if (converged == 0) return 0;
  const double last = values[converged - 1];
  values.resize(converged);
  values.resize(size, last);
  return keep(values);
}

/// How large a space usually holds this many eigenvectors. It only decides when to measure.
double likely_size(int count, int block_size) { return 1.75 * count + 9.0 * block_size; }

std::optional<KrylovPairs> solve_with_blocks(const KrylovProblem& problem, const KeepRule& keep,
                                             int expected, int block_size, const Job& job) {
  const double limit = problem.most_vectors - 2 * block_size;
  double goal = likely_size(expected, block_size);
  if (goal > limit) return std::nullopt;
  const Message stage = Message::tr("Finding the eigenvectors");
  KrylovSpace space(problem.multiply, problem.size, block_size, job);
  double progress = 0;
  while (goal <= limit) {
    const int size = round_up(static_cast<int>(goal), block_size);
    if (!fits_in_memory(8.0 * size * problem.size + SymmetricMatrix::bytes_for(size))) break;
    space.reserve(size, job);
    // Each round takes most of what is left of the bar, since another may follow.
    const double step =
        0.85 * (1 - progress) * block_size / std::max(block_size, size - space.size());
    for (; space.size() < size; progress += step) {
      job.report(stage, progress);
      space.grow(job);
    }
    Eigenpairs pairs = solve_dense(space.projected_matrix(job), keep, job.quiet());
    const int kept = static_cast<int>(pairs.values.size());
    const int converged = count_converged(space, pairs, problem.tolerance);
    if (converged == kept && kept < size) {
      return KrylovPairs{{pairs.values, space.expand(pairs.vectors, job)}, pairs.vectors};
    }
    goal = size + std::clamp(2.5 * (kept - converged) + block_size, 0.1 * size, 0.5 * size);
    const int fewest = fewest_kept(pairs.values, converged, problem.size, keep);
    goal = std::max(goal, likely_size(fewest, block_size));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Eigenpairs> solve_krylov(const SymmetricMatrix& matrix, const KeepRule& keep,
                                       int expected, const Job& job) {
  // Small blocks need fewer vectors, but a matrix far larger than the cache is slow to read often.
  const KrylovProblem problem{matrix.size(),
                              std::bind_front(&SymmetricMatrix::add_products, &matrix),
                              matrix.size() < 6000 ? 12 : 24, matrix.size() * 3 / 5, kTolerance};
  return solve_krylov(problem, keep, expected, job);
}

std::optional<KrylovPairs> solve_krylov(const KrylovProblem& problem, const KeepRule& keep,
                                        int expected, const Job& job) {
  for (int block_size = problem.block_size;; block_size *= 2) {
    std::optional<KrylovPairs> pairs = solve_with_blocks(problem, keep, expected, block_size, job);
    if (!pairs || !may_miss_copies(pairs->values, block_size, keep)) return pairs;
  }
}

}  // namespace eigenface
