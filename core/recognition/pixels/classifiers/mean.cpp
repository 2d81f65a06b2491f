#include <memory>

#include "core/base/eigen_view.h"
#include "core/recognition/pixels/classifiers/classifier.h"

namespace eigenface {
namespace {

/// Each person is the mean of their weights, and the recipe's distance finds the nearest.
class NearestMean : public Classifier {
 public:
  explicit NearestMean(const Examples& faces) : Classifier(faces) {
    Matrix<float> means(faces.people(), faces.weights.columns());
    for (int person = 0; person < faces.people(); ++person) {
      const Matrix<float> own = faces.weights.select_rows(faces.rows_of[person]);
      view(means).row(person) = view(own).colwise().mean();
    }
    means_ = faces.matcher.points_of(means, {.threads = 1});
  }

  void set_costs(const MatcherProbe& probe, std::span<Support> people) const override {
    for (int person = 0; person < means_.rows(); ++person)
      people[person].cost = examples().matcher.between(probe.point, means_.row(person));
  }

  std::int64_t numbers_kept() const override { return std::ssize(means_.values()); }

  std::vector<double> mixture(const MatcherProbe& /*probe*/, int person) const override {
    const std::size_t faces = examples().rows_of[person].size();
    return std::vector<double>(faces, 1.0 / static_cast<double>(faces));
  }

 private:
  Matrix<double> means_;
};

}  // namespace

std::unique_ptr<Classifier> fit_mean(const Examples& examples, int /*n*/) {
  return std::make_unique<NearestMean>(examples);
}

}  // namespace eigenface
