#include "core/decomposition/mixtures.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/eigen_view.h"
#include "core/linalg/multiply.h"
#include "core/linalg/sign.h"

namespace eigenface {

double rebuilding_error(const ByteRows& samples, const Decomposition& parts, const Job& job) {
  constexpr int kRows = 24;
  if (samples.rows() == 0 || samples.columns() == 0) return 0;
  std::vector<double> errors(samples.rows());
  for_each_piece(samples.rows(), kRows, job, [&](int first) {
    Matrix<float> rebuilt(std::min(kRows, samples.rows() - first), samples.columns());
    for (int r = 0; r < rebuilt.rows(); ++r) std::ranges::copy(parts.mean, rebuilt.row(r).begin());
    add_product(block_of(parts.weights).some_rows(first, kRows), block_of(parts.components),
                block_of(rebuilt), job.serial());
    for (int r = 0; r < rebuilt.rows(); ++r) {
      std::ranges::transform(rebuilt.row(r), samples.row(first + r), rebuilt.row(r).begin(),
                             std::minus());
      errors[first + r] = view(rebuilt).row(r).squaredNorm();
    }
  });
  return std::sqrt(std::accumulate(errors.begin(), errors.end(), 0.0) / samples.rows() /
                   samples.columns());
}

void put_in_standard_form(Decomposition& parts) {
  std::vector<int> order;
  std::vector<float> strengths;
  for (int k = 0; k < parts.components.rows(); ++k) {
    const float length = view(parts.components).row(k).norm();
    if (length > 0) view(parts.components).row(k) /= length;
    view(parts.weights).col(k) *= make_largest_positive(parts.components.row(k)) ? -length : length;
    strengths.push_back(view(parts.weights).col(k).norm());
    if (strengths.back() > 0) order.push_back(k);
  }
  std::ranges::stable_sort(order, std::greater(), [&](int k) { return strengths[k]; });
  parts.components = parts.components.select_rows(order);
  parts.weights = transposed(transposed(parts.weights).select_rows(order));
}

}  // namespace eigenface
