#include "core/recognition/pixels/classifiers/classifier.h"

#include <algorithm>

#include "core/recognition/pixels/classifiers/kinds.h"
#include "core/recognition/samples.h"

namespace eigenface {

std::vector<Support> Classifier::weigh(const MatcherProbe& probe) const {
  std::vector<Support> people;
  people.reserve(examples_.people());
  for (int person = 0; person < examples_.people(); ++person) {
    const int nearest = std::ranges::min(examples_.rows_of[person], {},
                                         [&](int row) { return probe.distances[row]; });
    people.push_back({examples_.numbers[person], nearest, probe.distances[nearest]});
  }
  set_costs(probe, people);
  return people;
}

std::vector<float> Classifier::likeness(const MatcherProbe& probe, int number) const {
  const std::vector<int>& numbers = examples_.numbers;
  const int person = static_cast<int>(std::ranges::find(numbers, number) - numbers.begin());
  const std::vector<double> shares = mixture(probe, person);
  std::vector<float> weights(shares.empty() ? 0 : examples_.weights.columns());
  for (std::size_t face = 0; face < shares.size(); ++face) {
    const std::span<const float> row = examples_.weights.row(examples_.rows_of[person][face]);
    for (std::size_t c = 0; c < weights.size(); ++c)
      weights[c] += static_cast<float>(shares[face] * row[c]);
  }
  return weights;
}

std::unique_ptr<Classifier> fit_nearest(const Examples& examples, int /*n*/) {
  return std::make_unique<Classifier>(examples);
}

std::unique_ptr<Classifier> fit_classifier(std::string_view choice, const Matcher& matcher,
                                           const Matrix<float>& weights,
                                           std::span<const int> people) {
  Examples examples{matcher, weights, {}, rows_of_each(people)};
  std::erase(examples.rows_of, std::vector<int>());
  for (const std::vector<int>& rows : examples.rows_of) examples.numbers.push_back(people[rows[0]]);
  const ClassifierChoice chosen = parse_classifier(choice);
  return chosen.kind.fit(examples, chosen.n);
}

}  // namespace eigenface
