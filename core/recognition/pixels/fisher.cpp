#include "core/recognition/pixels/fisher.h"

#include <Eigen/Cholesky>
#include <algorithm>

#include "core/base/eigen_view.h"
#include "core/linalg/multiply.h"
#include "core/linalg/symmetric_eigen.h"
#include "core/recognition/pixels/matcher.h"
#include "core/recognition/samples.h"

namespace eigenface {
namespace {

constexpr double kShrinkage = 0.1;
/// Changes no answer, but keeps a singular scatter solvable.
constexpr double kPlainShrinkage = 1e-9;

/// Both have a row for each weight, so that multiplying one by its transpose gives a scatter
/// matrix.
struct Deviations {
  Matrix<double> within;   ///< Each face, less its person's mean.
  Matrix<double> between;  ///< Each person's mean, less the overall mean, times √(their images).
};

Deviations split_deviations(const Matrix<double>& weights, std::span<const int> people) {
  std::vector<std::vector<int>> rows_of = rows_of_each(people);
  std::erase(rows_of, std::vector<int>());
  std::vector<int> labelled;
  for (int row = 0; row < weights.rows(); ++row) {
    if (people[row] >= 0) labelled.push_back(row);
  }
  Deviations deviations{{weights.columns(), static_cast<int>(labelled.size())},
                        {weights.columns(), static_cast<int>(rows_of.size())}};
  const auto all = view(weights);
  const Eigen::RowVectorXd overall = all(labelled, Eigen::indexing::all).colwise().mean();
  int face = 0;
  int person = 0;
  for (const std::vector<int>& rows : rows_of) {
    const Eigen::RowVectorXd mean = all(rows, Eigen::indexing::all).colwise().mean();
    view(deviations.between).col(person++) = std::sqrt(rows.size()) * (mean - overall);
    for (const int row : rows) view(deviations.within).col(face++) = all.row(row) - mean;
  }
  return deviations;
}

}  // namespace

int components_for_fisherfaces(int people) { return std::clamp(4 * people, 100, 400); }

FisherAxes fit_fisher(const Matrix<double>& weights, std::span<const int> people, const Job& job,
                      int plain_axes) {
  const int k = weights.columns();
  if (k == 0) return {};
  Deviations deviations = split_deviations(weights, people);
  const int faces = deviations.within.columns();
  const int persons = deviations.between.columns();

  Matrix<double> scatter = row_products(deviations.within, deviations.within, job);
  auto within = view(scatter);
  // The floor is for people whose images are all the same.
  const double level = std::max(within.trace(), 1e-6 * view(weights).squaredNorm() + 1e-12) / k;
  const double shrinkage = plain_axes > 0 ? kPlainShrinkage : kShrinkage;
  within *= 1 - shrinkage;
  within.diagonal().array() += shrinkage * level;
  within /= std::max(1, faces);

  // With Sw = L Lᵀ, the axes are L⁻ᵀ times the eigenvectors of L⁻¹ Sb L⁻ᵀ.
  const Eigen::LLT<Eigen::MatrixXd> cholesky(within);
  cholesky.matrixL().solveInPlace(view(deviations.between));
  const int count = plain_axes > 0 ? std::max(1, std::min({plain_axes, persons - 1, k})) : k;
  Eigenpairs pairs =
      solve_symmetric(row_products(deviations.between, deviations.between, job), count, job);
  cholesky.matrixU().solveInPlace(view(pairs.vectors).transpose());

  FisherAxes fisher{{count, k}, {}};
  view(fisher.axes) = view(pairs.vectors).cast<float>();
  for (int axis = 0; axis < std::min(count, persons - 1); ++axis) {
    fisher.separations.push_back(std::max(0.0, pairs.values[axis]) / faces);
  }
  return fisher;
}

FisherAxes fit_axes(const Recipe& recipe, const Matrix<float>& weights, std::span<const int> people,
                    const Job& job) {
  if (recipe.method != Method::Fisherfaces || count_people(people) < 2) return {};
  return fit_fisher(matched_weights(weights, recipe.drop, recipe.components), people, job,
                    recipe.fisher_axes);
}

}  // namespace eigenface
