#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/base/job.h"
#include "core/decomposition/pca/workspace.h"
#include "core/recognition/model.h"
#include "core/recognition/pixels/classifiers/distances.h"

namespace eigenface {

/// A face to name.
struct MatcherProbe {
  std::span<const double> point;
  std::span<const double> distances;  ///< To every face of the gallery.
};

/// The columns of `weights` that matching uses: `count` of them, after the `drop` leading ones.
Matrix<double> matched_weights(const Matrix<float>& weights, int drop, int count);

/// Measures the recipe's distance from probes to every face of a gallery.
///
/// Each face becomes a point: its weights less the dropped ones, turned onto the Fisher axes if
/// there are any, divided by each axis's sigma for the whitened distances, and brought to unit
/// length for the cosines. What remains is the distance's metric between points.
class Matcher {
 public:
  using Visitor = std::function<void(int row, const MatcherProbe& probe)>;

  Matcher(const Recipe& recipe, const Matrix<float>& gallery_weights,
          std::span<const double> eigenvalues, const FisherAxes& fisher, const Job& job = {});
  /// Of a model's gallery.
  explicit Matcher(const Model& model, const Job& job = {});

  /// Visits each row of `probe_weights` in batches, on the job's threads.
  void measure(const Matrix<float>& probe_weights, const Job& job, const Visitor& visit) const;

  /// The gallery's mean distance from the origin: the scale of this matcher's distances.
  double scale() const;

  /// The gallery's faces as points, one in each row.
  const Matrix<double>& points() const { return gallery_; }
  Matrix<double> points_of(const Matrix<float>& weights, const Job& job) const;
  double between(std::span<const double> a, std::span<const double> b) const {
    return metric_.between(a, b);
  }

 private:
  Matrix<double> on_axes(const Matrix<float>& weights, const Job& job) const;
  Matrix<double> to_points(Matrix<double> coordinates) const;
  Matrix<double> distances_from(const Matrix<double>& probes) const;

  Metric metric_;
  int drop_;
  int count_;
  Matrix<double> axes_;
  std::vector<double> sigmas_;
  Matrix<double> gallery_;
  std::vector<double> squared_lengths_;
};

/// A matcher that has learned from the fold's training rows alone. `people` numbers those rows.
Matcher fit_matcher(const Recipe& recipe, const FoldFit& fit, std::span<const int> people,
                    const Job& job);

}  // namespace eigenface
