#include "core/lessons/power_iteration.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/eigen_view.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/decomposition/pca/pca.h"
#include "core/lessons/sample.h"

namespace eigenface::lessons {
namespace {

constexpr int kRuns = 3;
constexpr int kComparedEigenfaces = 8;

/// Cw = X(Xᵀw) / (N - 1), less what the earlier runs found. C itself is never formed.
Eigen::RowVectorXd deflated_product(const Matrix<double>& centred,
                                    const std::vector<PowerRun>& earlier,
                                    const Eigen::RowVectorXd& w) {
  Eigen::RowVectorXd product = Eigen::RowVectorXd::Zero(w.size());
  const auto faces = view(centred);
  for (int i = 0; i < centred.rows(); ++i) product += faces.row(i).dot(w) * faces.row(i);
  product /= centred.rows() - 1;
  for (const PowerRun& run : earlier) {
    const Eigen::RowVectorXd found = view(run.guesses).bottomRows(1).cast<double>();
    product -= run.variances.back() * found.dot(w) * found;
  }
  return product;
}

PowerRun next_run(const Matrix<double>& centred, const PowerIteration& so_far, const Job& job) {
  constexpr int kRows = PowerIteration::kRounds + 1;
  const auto index = static_cast<int>(so_far.runs.size());
  const auto eigenfaces = view(so_far.basis.components);
  PowerRun run{{kRows, centred.columns()}, {kRows, so_far.basis.count()}, {}};
  Random random(index + 1);
  Eigen::RowVectorXd w(centred.columns());
  for (double& entry : w) entry = random.normal();
  // Minus an eigenvector is one too. This start leads to the one that is shown beside it.
  if (w.dot(eigenfaces.row(index).cast<double>()) < 0) w = -w;
  for (int round = 0; round < kRows; ++round) {
    job.report(Message::tr("Multiplying"), (index + 1.0 * round / kRows) / kRuns);
    w.normalize();
    view(run.guesses).row(round) = w.cast<float>();
    for (int j = 0; j < so_far.basis.count(); ++j) {
      run.weights(round, j) = w.dot(eigenfaces.row(j).cast<double>());
    }
    const Eigen::RowVectorXd product = deflated_product(centred, so_far.runs, w);
    run.variances.push_back(w.dot(product));
    w = product;
  }
  return run;
}

}  // namespace

double PowerRun::degrees_from(int eigenface, int round) const {
  return std::acos(std::min(1.0, std::abs(weights(round, eigenface)))) * 180 / std::numbers::pi;
}

PowerIteration iterate_powers(const FaceSet& sample, const Job& job) {
  const ByteMatrix rows = flatten(sample);
  const PcaOptions options{.components = {.count = kComparedEigenfaces}};
  PowerIteration iteration{face_size(sample), fit_pca(rows, options, job.quiet()).basis};
  if (iteration.basis.count() < 2) {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("This lesson needs at least three different faces."));
  }
  const Matrix<double> centred = centre(rows);
  while (std::ssize(iteration.runs) < std::min(kRuns, iteration.basis.count())) {
    iteration.runs.push_back(next_run(centred, iteration, job));
  }
  return iteration;
}

}  // namespace eigenface::lessons
