#include <algorithm>
#include <memory>
#include <tuple>

#include "core/recognition/pixels/classifiers/classifier.h"

namespace eigenface {
namespace {

/// k-nearest neighbours: each of the nearest images gives its person one vote.
class Vote : public Classifier {
 public:
  Vote(const Examples& faces, int voters) : Classifier(faces), voters_(voters) {}

  void set_costs(const MatcherProbe& probe, std::span<Support> people) const override {
    std::vector<std::tuple<double, int, int>> faces;
    for (int person = 0; person < examples().people(); ++person) {
      for (const int row : examples().rows_of[person])
        faces.emplace_back(probe.distances[row], row, person);
    }
    const auto last = faces.begin() + std::min<std::ptrdiff_t>(voters_, std::ssize(faces));
    std::ranges::partial_sort(faces, last);
    for (const auto& [distance, row, person] : std::span(faces.begin(), last))
      --people[person].cost;
  }

 private:
  int voters_;
};

}  // namespace

std::unique_ptr<Classifier> fit_vote(const Examples& examples, int n) {
  return std::make_unique<Vote>(examples, n);
}

}  // namespace eigenface
