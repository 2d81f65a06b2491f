#include <algorithm>
#include <cmath>
#include <memory>

#include "core/base/eigen_view.h"
#include "core/linalg/multiply.h"
#include "core/linalg/symmetric_eigen.h"
#include "core/recognition/pixels/classifiers/classifier.h"

namespace eigenface {
namespace {

/// The flat through one person's points: a small PCA of their own, by the small-matrix trick.
class AffineSpan {
 public:
  explicit AffineSpan(Matrix<double> points) : mean_(view(points).colwise().mean()) {
    // Weights are floats, so equal faces still differ by this much.
    const double rounding = 1e-10 * view(points).squaredNorm();
    view(points).rowwise() -= mean_;
    Eigenpairs pairs;
    if (view(points).squaredNorm() > rounding) {
      const Job serial{.threads = 1};
      pairs = solve_symmetric(row_products(points, points, serial),
                              std::min(points.rows() - 1, points.columns()), serial);
    }
    std::erase_if(pairs.values, [&](double value) { return value <= rounding; });
    mixtures_ = Matrix<double>(static_cast<int>(pairs.values.size()), points.rows());
    directions_ = Matrix<double>(mixtures_.rows(), points.columns());
    for (int d = 0; d < mixtures_.rows(); ++d) {
      view(mixtures_).row(d) = view(pairs.vectors).row(d) / std::sqrt(pairs.values[d]);
      view(directions_).row(d) = view(mixtures_).row(d).lazyProduct(view(points));
    }
  }

  bool fills_the_space() const { return directions_.rows() == mean_.size(); }
  std::int64_t numbers() const { return (directions_.rows() + 1) * mean_.size(); }

  double distance_to(std::span<const double> point) const {
    if (fills_the_space()) return 0;
    Eigen::RowVectorXd rest = centred(point);
    for (int d = 0; d < directions_.rows(); ++d)
      rest -= rest.dot(view(directions_).row(d)) * view(directions_).row(d);
    return rest.norm();
  }

  /// The shares of the points, summing to 1, that come closest to this one.
  std::vector<double> mixture(std::span<const double> point) const {
    const Eigen::RowVectorXd offset = centred(point);
    std::vector<double> shares(mixtures_.columns(), 1.0 / mixtures_.columns());
    for (int d = 0; d < directions_.rows(); ++d) {
      const double weight = offset.dot(view(directions_).row(d));
      for (int face = 0; face < mixtures_.columns(); ++face)
        shares[face] += weight * mixtures_(d, face);
    }
    return shares;
  }

 private:
  Eigen::RowVectorXd centred(std::span<const double> point) const {
    return Eigen::Map<const Eigen::RowVectorXd>(point.data(), mean_.size()) - mean_;
  }

  Eigen::RowVectorXd mean_;
  Matrix<double> mixtures_;    ///< Each direction as shares of the points.
  Matrix<double> directions_;  ///< Orthonormal.
};

/// Each person rebuilds the probe from their own faces, and the least error wins.
class NearestSubspace : public Classifier {
 public:
  explicit NearestSubspace(const Examples& faces) : Classifier(faces) {
    for (const std::vector<int>& rows : faces.rows_of)
      spans_.emplace_back(faces.matcher.points().select_rows(rows));
  }

  void set_costs(const MatcherProbe& probe, std::span<Support> people) const override {
    for (std::size_t person = 0; person < spans_.size(); ++person)
      people[person].cost = spans_[person].distance_to(probe.point);
  }

  std::int64_t numbers_kept() const override {
    std::int64_t numbers = 0;
    for (const AffineSpan& span : spans_) numbers += span.numbers();
    return numbers;
  }

  std::vector<double> mixture(const MatcherProbe& probe, int person) const override {
    return spans_[person].mixture(probe.point);
  }

  Message caveat() const override {
    if (std::ranges::none_of(spans_, &AffineSpan::fills_the_space)) return {};
    return Message::tr(
        "With so few components, one person's images rebuild any face exactly, so subspace cannot "
        "tell people apart. Use at least as many components as a person has images.");
  }

 private:
  std::vector<AffineSpan> spans_;
};

}  // namespace

std::unique_ptr<Classifier> fit_subspace(const Examples& examples, int /*n*/) {
  return std::make_unique<NearestSubspace>(examples);
}

}  // namespace eigenface
