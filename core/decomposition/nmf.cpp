// Minimises ‖X - WH‖ over W ≥ 0 and H ≥ 0, where X has a sample in each row. With all else held,
// the best row of H, or column of W, has a closed form; so the two are improved in turn
// (hierarchical alternating least squares, Cichocki and Phan 2009).

#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/eigen_view.h"
#include "core/base/random.h"
#include "core/decomposition/mixtures.h"
#include "core/decomposition/pca/centring.h"
#include "core/decomposition/pca/leading.h"
#include "core/decomposition/pca/memory.h"
#include "core/linalg/gram.h"
#include "core/linalg/multiply.h"

namespace eigenface {
namespace {

constexpr int kNmfColumns = 128;

struct NmfFactors {
  Matrix<float> amounts;  ///< Wᵀ, K x N.
  Matrix<float> parts;    ///< H, K x D.
};

/// Calls `body(column, block of X)` for every stretch of columns, and returns the sum of what it
/// adds to a K x N matrix. Fixed shares of the columns keep the rounding the same on any threads.
Matrix<float> sum_over_columns(const CentredSamples& x, int count, const Job& job,
                               const auto& body) {
  constexpr int kShares = 8;
  std::vector<Matrix<float>> sums(kShares, Matrix<float>(count, x.count()));
  parallel_for(kShares, job, [&](int share) {
    AlignedMatrix<float> space(x.count(), kNmfColumns);
    for (int column = share * kNmfColumns; column < x.dimensions();
         column += kShares * kNmfColumns) {
      job.throw_if_stopped();
      body(column, x.read(0, column, space.block()), block_of(sums[share]));
    }
  });
  for (int share = 1; share < kShares; ++share) view(sums[0]) += view(sums[share]);
  return std::move(sums[0]);
}

/// The leading terms s u vᵀ of X's singular value decomposition, however s is shared out.
NmfFactors singular_terms(const ByteRows& samples, const CentredSamples& x, int count,
                          const Job& job) {
  const bool is_wide = samples.rows() <= samples.columns();
  const Matrix<float> vectors = converted<float>(
      leading_eigenpairs(exact_gram(samples, is_wide ? Lines::Rows : Lines::Columns, job), {count},
                         job)
          .vectors);
  if (vectors.rows() == 0) return {{0, x.count()}, {0, x.dimensions()}};
  Matrix<float> parts = is_wide ? Matrix<float>(vectors.rows(), x.dimensions()) : vectors;
  const auto multiply = [&](int column, Block<const float> some, Block<float> sums) {
    const Block<float> out = block_of(parts).some_columns(column, kNmfColumns);
    if (is_wide) return real_kernels<float>().add_product(block_of(vectors), some, out);
    real_kernels<float>().add_row_products(out, some, sums);
  };
  const Matrix<float> amounts = sum_over_columns(x, vectors.rows(), job, multiply);
  return {is_wide ? vectors : amounts, std::move(parts)};
}

/// Keeps the larger non-negative half of each term (Boutsidis and Gallopoulos 2008), with a little
/// noise so that no part starts as a copy of another.
void keep_positive_halves(NmfFactors& terms, std::uint64_t seed) {
  Random random(seed);
  for (int k = 0; k < terms.parts.rows(); ++k) {
    auto u = view(terms.amounts).row(k);
    auto v = view(terms.parts).row(k);
    const auto strength = [&](float sign) {
      return (sign * u).cwiseMax(0).norm() * (sign * v).cwiseMax(0).norm();
    };
    const float sign = strength(1) >= strength(-1) ? 1 : -1;
    const float noise = 0.01F * u.cwiseAbs().mean();
    for (float& amount : u) amount = std::max(sign * amount, 0.F) + noise * random.uniform();
    v = (sign * v).cwiseMax(0);
  }
}

/// Moves each row of F, in turn, to where it minimises ‖X - GᵀF‖, given GGᵀ and GX.
void improve_rows(Block<float> factor, const Matrix<float>& overlaps, Block<const float> targets) {
  constexpr int kSweeps = 2;
  Eigen::ArrayXf present(factor.columns);
  for (int step = 0; step < kSweeps * factor.rows; ++step) {
    const int k = step % factor.rows;
    if (overlaps(k, k) <= 0) continue;
    present.setZero();
    real_kernels<float>().add_product(block_of(overlaps).some_rows(k, 1), factor,
                                      {present.data(), 0, 1, factor.columns});
    Eigen::Map<Eigen::ArrayXf> row(factor.row(k), factor.columns);
    const Eigen::Map<const Eigen::ArrayXf> target(targets.row(k), factor.columns);
    row = (row + (target - present) * (1 / overlaps(k, k))).max(0);
  }
}

/// Improves H and then W, in one pass over X.
void improve_factors(NmfFactors& factors, const CentredSamples& x, const Job& job) {
  const int count = factors.parts.rows();
  const Matrix<float> overlaps = row_products(factors.amounts, factors.amounts, job);
  const auto improve_parts = [&](int column, Block<const float> some, Block<float> sums) {
    const Block<float> parts = block_of(factors.parts).some_columns(column, kNmfColumns);
    Matrix<float> targets(count, parts.columns);
    real_kernels<float>().add_product(block_of(factors.amounts), some, block_of(targets));
    improve_rows(parts, overlaps, block_of(targets));
    real_kernels<float>().add_row_products(parts, some, sums);
  };
  const Matrix<float> targets = sum_over_columns(x, count, job, improve_parts);
  const Matrix<float> part_overlaps = row_products(factors.parts, factors.parts, job);
  for_each_piece(x.count(), 4 * kNmfColumns, job, [&](int first) {
    improve_rows(block_of(factors.amounts).some_columns(first, 4 * kNmfColumns), part_overlaps,
                 block_of(targets).some_columns(first, 4 * kNmfColumns));
  });
}

}  // namespace

Decomposition decompose_nmf(const ByteRows& samples, const DecompositionOptions& options,
                            const Job& job) {
  constexpr int kMostIterations = 400;
  // It has converged when a round of iterations takes less than this share off the error.
  constexpr int kRound = 20;
  constexpr double kLeastGain = 1e-3;
  require_memory_for_fit(samples.rows(), samples.columns(), options.components);
  Basis origin;
  origin.mean.resize(samples.columns());
  const CentredSamples x(samples, origin);
  NmfFactors factors = singular_terms(samples, x, options.components, job);
  keep_positive_halves(factors, options.seed);

  Decomposition result{.rmse = std::numeric_limits<double>::infinity(), .converged = false};
  while (!result.converged && result.iterations < kMostIterations) {
    for (int i = 0; i < kRound && !factors.parts.empty(); ++i) {
      job.report(Message::tr("Finding the parts"), 1.0 * result.iterations++ / kMostIterations);
      improve_factors(factors, x, job);
    }
    result.components = factors.parts;
    result.weights = transposed(factors.amounts);
    const double error = rebuilding_error(samples, result, job);
    result.converged = error >= (1 - kLeastGain) * *result.rmse;
    result.rmse = error;
  }
  put_in_standard_form(result);
  return result;
}

}  // namespace eigenface
