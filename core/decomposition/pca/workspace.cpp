#include "core/decomposition/pca/workspace.h"

#include <mutex>
#include <numeric>
#include <optional>
#include <utility>

#include "core/base/platform/memory_size.h"
#include "core/decomposition/pca/leading.h"
#include "core/decomposition/pca/leaving_out.h"
#include "core/decomposition/pca/lift.h"
#include "core/decomposition/pca/memory.h"
#include "core/decomposition/pca/scatter.h"
#include "core/decomposition/pca/variance.h"
#include "core/linalg/gram.h"

namespace eigenface {
namespace {

/// Their dot products take 100 MB.
constexpr int kMostRowsKept = 5000;

FoldFit fold_from_products(const SymmetricMatrix& products, std::span<const int> training,
                           std::span<const int> probes, const ComponentChoice& choice,
                           const Job& job) {
  constexpr int kProbesEach = 48;
  SymmetricMatrix small = products.select(training, job);
  const ProductCentring centring(small, job);
  const int n = small.size();
  FoldFit fold;
  fold.total_variance = to_variance(small.trace(), n);
  fold.training.squared_lengths = small.diagonal();
  const Eigenpairs pairs = leading_eigenpairs(std::move(small), choice, job);
  fold.eigenvalues = to_variances(pairs.values, n);
  fold.training.weights = own_weights(pairs);

  // An eigenface is a mixture of samples, so a probe's weight is that mixture of its products.
  const Matrix<double> mixtures = sample_mixtures<double>(pairs);
  fold.probes = {Matrix<float>(static_cast<int>(probes.size()), mixtures.rows()),
                 std::vector<double>(probes.size())};
  for_each_piece(fold.probes.weights.rows(), kProbesEach, job, [&](int first) {
    const Block<float> out = block_of(fold.probes.weights).some_rows(first, kProbesEach);
    Matrix<double> centred(out.rows, n);
    for (int r = 0; r < out.rows; ++r) {
      const int probe = probes[first + r];
      for (int c = 0; c < n; ++c) centred(r, c) = products(probe, training[c]);
      fold.probes.squared_lengths[first + r] =
          centring.centre_probe(centred.row(r), products(probe, probe));
    }
    Matrix<double> weights(out.rows, out.columns);
    add_row_products(block_of(centred), block_of(mixtures), block_of(weights), job.serial());
    copy_block(block_of(weights), out);
  });
  return fold;
}

FoldFit fold_from_pixels(const ByteRows& samples, std::span<const int> training,
                         std::span<const int> probes, const PcaOptions& options, const Job& job) {
  PcaFit fit = fit_pca(samples.select_rows(training), options, job);
  Projections placed =
      project(fit.basis, samples.select_rows(probes), fit.basis.count(), job.quiet());
  return {std::move(fit.basis.eigenvalues), fit.basis.total_variance, std::move(fit.training),
          std::move(placed)};
}

}  // namespace

struct PcaWorkspace::State {
  State(ByteRows all, bool standardized) : samples(std::move(all)), standardize(standardized) {}

  /// Whether a fit of this many rows starts from the kept dot products.
  bool uses_products(int rows) const {
    return !standardize && samples.rows() <= kMostRowsKept && rows > 0 && rows <= samples.columns();
  }

  const SymmetricMatrix& products(const Job& job) {
    const std::scoped_lock lock(mutex);
    if (!kept) {
      require_memory_for_fit(samples.rows(), samples.columns(), 0);
      kept = exact_gram(samples, Lines::Rows, job);
    }
    return *kept;
  }

  /// XᵀX of all the rows.
  SymmetricMatrix centred_products(const Job& job) {
    std::vector<int> every_row(samples.rows());
    std::iota(every_row.begin(), every_row.end(), 0);
    SymmetricMatrix small = products(job).select(every_row, job);
    const ProductCentring centring(small, job);
    return small;
  }

  ByteRows samples;
  bool standardize;
  std::mutex mutex;
  std::optional<SymmetricMatrix> kept;
  std::optional<LeavingOut> leaving_out;
};

PcaWorkspace::PcaWorkspace(ByteRows samples, bool standardize)
    : state_(std::make_unique<State>(std::move(samples), standardize)) {}

PcaWorkspace::~PcaWorkspace() = default;

const ByteRows& PcaWorkspace::samples() const { return state_->samples; }

bool PcaWorkspace::is_standardized() const { return state_->standardize; }

SymmetricMatrix PcaWorkspace::small_matrix(const Basis& measured, const Job& job) const {
  return state_->uses_products(samples().rows())
             ? state_->centred_products(job)
             : eigenface::small_matrix(samples(), measured, job);
}

FoldFit PcaWorkspace::fit_fold(std::span<const int> training, std::span<const int> probes,
                               const ComponentChoice& components, const Job& job) const {
  if (state_->leaving_out) {
    if (auto fold = state_->leaving_out->fit_fold(training, probes, components, job))
      return std::move(*fold);
  }
  if (state_->uses_products(static_cast<int>(training.size()))) {
    return fold_from_products(state_->products(job), training, probes, components, job);
  }
  return fold_from_pixels(state_->samples, training, probes, {components, state_->standardize},
                          job);
}

void PcaWorkspace::prepare(const Job& job) const {
  // Where even half the rows outnumber the pixels, folds are unlikely to want the products.
  if (state_->uses_products(state_->samples.rows() / 2)) state_->products(job);
}

void PcaWorkspace::prepare_leave_one_out(const Job& job) {
  // The products, the eigenvectors in three forms, and on each thread those of one fold.
  const int rows = state_->samples.rows();
  const double bytes = (28.0 + 8.0 * job.thread_count()) * rows * rows;
  if (state_->standardize || rows < 3 || rows > kMostRowsKept || !fits_in_memory(bytes)) return;
  state_->leaving_out.emplace(state_->centred_products(job), job);
}

}  // namespace eigenface
