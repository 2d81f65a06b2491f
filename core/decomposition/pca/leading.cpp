#include "core/decomposition/pca/leading.h"

#include <algorithm>
#include <utility>

#include "core/linalg/solvers/dense.h"
#include "core/linalg/solvers/krylov.h"

namespace eigenface {
namespace {

constexpr int kLargestAlwaysDense = 1000;
/// Below this share of the largest, rounding leaves an eigenvalue fewer than six digits.
constexpr double kNullShare = 1e-10;

int count_to_keep(std::span<const double> values, double trace, const ComponentChoice& choice) {
  const auto rank =
      std::ranges::count_if(values, [&](double value) { return value > kNullShare * values[0]; });
  const int for_variance = choice.count ? 0 : count_for_variance(values, trace, choice.variance);
  return std::min(std::max(least_count(choice), for_variance), static_cast<int>(rank));
}

}  // namespace

int least_count(const ComponentChoice& choice) {
  return std::max({choice.count.value_or(0), choice.at_least, 0});
}

KeepRule keep_rule(const ComponentChoice& choice, double trace) {
  return [=](std::span<const double> values) { return count_to_keep(values, trace, choice); };
}

Eigenpairs leading_eigenpairs(SymmetricMatrix matrix, const ComponentChoice& choice,
                              const Job& job) {
  const double trace = matrix.trace();
  if (trace <= 0) return {{}, Matrix<double>(0, matrix.size())};
  const KeepRule keep = keep_rule(choice, trace);
  if (matrix.size() > kLargestAlwaysDense) {
    if (auto pairs = solve_krylov(matrix, keep, least_count(choice), job)) return std::move(*pairs);
  }
  return solve_dense(std::move(matrix), keep, job);
}

}  // namespace eigenface
