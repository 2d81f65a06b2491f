#include "core/pca/workspace.h"

namespace eigenface {

struct PcaWorkspace::State {
  const ByteMatrix& samples;
  bool standardize;
};

PcaWorkspace::PcaWorkspace(const ByteMatrix& samples, bool standardize)
    : state_(std::make_unique<State>(State{samples, standardize})) {}

PcaWorkspace::~PcaWorkspace() = default;

PcaFit PcaWorkspace::fit(const ComponentChoice& components, const Job& job) const {
  return fit_pca(state_->samples, {components, state_->standardize}, job);
}

FoldFit PcaWorkspace::fit_fold(std::span<const int> training, std::span<const int> probes,
                               const ComponentChoice& components, const Job& job) const {
  const ByteMatrix& samples = state_->samples;
  const PcaFit fit = fit_pca(samples.select_rows(training), {components, state_->standardize}, job);
  return {fit.basis.eigenvalues, fit.basis.total_variance, fit.training,
          project(fit.basis, samples.select_rows(probes), fit.basis.count(), job)};
}

void PcaWorkspace::prepare(const Job& job) const { job.throw_if_stopped(); }

}  // namespace eigenface
