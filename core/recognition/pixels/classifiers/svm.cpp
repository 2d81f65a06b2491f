#include <svm.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <mutex>

#include "core/base/eigen_view.h"
#include "core/base/error.h"
#include "core/recognition/pixels/classifiers/classifier.h"

namespace eigenface {
namespace {

constexpr double kPenalty = 10;  // C
/// Time and memory grow with the number of pairs.
constexpr int kMostPeople = 1000;

/// The root of the points' total variance: for eigenfaces, of the sum of the kept eigenvalues.
double spread_of(const Matrix<double>& points) {
  if (points.empty()) return 1;
  const Eigen::RowVectorXd mean = view(points).colwise().mean();
  const double squares = (view(points).rowwise() - mean).squaredNorm();
  return squares > 0 ? std::sqrt(squares / (points.rows() - 1)) : 1;
}

/// A linear support vector machine for each pair of people, by libsvm, as scikit-learn's `SVC`.
class Svm : public Classifier {
 public:
  explicit Svm(const Examples& faces)
      : Classifier(faces),
        spread_(spread_of(faces.matcher.points())),
        dimensions_(faces.matcher.points().columns()) {
    if (faces.people() < 2) return;
    std::vector<double> labels;
    for (int person = 0; person < faces.people(); ++person) {
      for (const int row : faces.rows_of[person]) {
        faces_.push_back(nodes_of(faces.matcher.points().row(row)));
        labels.push_back(person);
      }
    }
    std::vector<svm_node*> rows;
    for (std::vector<svm_node>& face : faces_) rows.push_back(face.data());
    const svm_problem problem{static_cast<int>(rows.size()), labels.data(), rows.data()};
    svm_parameter settings{};
    settings.svm_type = C_SVC;
    settings.kernel_type = LINEAR;
    settings.C = kPenalty;
    settings.eps = 1e-3;
    settings.shrinking = 1;
    settings.cache_size = 100;
    model_.reset(svm_train(&problem, &settings));
  }

  void set_costs(const MatcherProbe& probe, std::span<Support> people) const override {
    if (!model_) return;
    std::vector<double> margins(people.size() * (people.size() - 1) / 2);
    svm_predict_values(model_.get(), nodes_of(probe.point).data(), margins.data());
    for (Support& support : people) support.margin = std::numeric_limits<double>::infinity();
    auto margin = margins.begin();
    for (auto first = people.begin(); first != people.end(); ++first) {
      for (auto second = first + 1; second != people.end(); ++second, ++margin) {
        --(*margin > 0 ? first : second)->cost;
        first->margin = std::min(*first->margin, *margin);
        second->margin = std::min(*second->margin, -*margin);
      }
    }
  }

  std::int64_t numbers_kept() const override {
    if (!model_) return 0;
    const std::int64_t people = model_->nr_class;
    return model_->l * (dimensions_ + people - 1) + people * (people - 1) / 2;
  }

 private:
  struct FreeModel {
    void operator()(svm_model* model) const { svm_free_and_destroy_model(&model); }
  };

  std::vector<svm_node> nodes_of(std::span<const double> point) const {
    std::vector<svm_node> nodes;
    for (int axis = 0; axis < dimensions_; ++axis)
      nodes.push_back({axis + 1, point[axis] / spread_});
    nodes.push_back({-1, 0});
    return nodes;
  }

  double spread_;
  int dimensions_;
  std::vector<std::vector<svm_node>> faces_;  ///< The model points into these.
  std::unique_ptr<svm_model, FreeModel> model_;
};

}  // namespace

std::unique_ptr<Classifier> fit_svm(const Examples& examples, int /*n*/) {
  if (examples.people() > kMostPeople) {
    throw Error(
        ErrorKind::TooLarge,
        Message::tr("The SVM learns every pair of people, so it takes at most {0}, not {1}.")
            .with(kMostPeople, examples.people()),
        Message::tr("Choose another classifier."));
  }
  static std::once_flag silenced;
  std::call_once(silenced, [] { svm_set_print_string_function([](const char* /*text*/) {}); });
  return std::make_unique<Svm>(examples);
}

}  // namespace eigenface
