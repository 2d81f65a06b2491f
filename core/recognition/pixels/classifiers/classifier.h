#pragma once

// To add a classifier, derive it from `Classifier` in a file of its own, and list it in kinds.cpp.

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/recognition/comparison.h"
#include "core/recognition/pixels/matcher.h"

namespace eigenface {

/// The labelled faces to learn from.
struct Examples {
  const Matcher& matcher;                 ///< Holds each face as a point.
  const Matrix<float>& weights;           ///< The same faces in face space.
  std::vector<int> numbers;               ///< Of the people who have a face. Rising.
  std::vector<std::vector<int>> rows_of;  ///< For each of them.

  int people() const { return static_cast<int>(rows_of.size()); }
};

/// Decides which person a point in a matcher's space is. Any thread may call it. By itself it is
/// Turk and Pentland's rule: nobody has a cost, so whoever has the nearest image wins.
class Classifier {
 public:
  explicit Classifier(Examples examples) : examples_(std::move(examples)) {}
  virtual ~Classifier() = default;

  /// One for each person of the examples, in their order.
  std::vector<Support> weigh(const MatcherProbe& probe) const;
  /// The weights of the face that the probe was compared with: the mean of the person with this
  /// number, or their reconstruction of it. None if that is their nearest image.
  std::vector<float> likeness(const MatcherProbe& probe, int number) const;

  /// How many numbers it needs to name a face.
  virtual std::int64_t numbers_kept() const {
    return std::ssize(examples_.matcher.points().values());
  }
  /// Why it cannot work well on these examples, if so.
  virtual Message caveat() const { return {}; }

 protected:
  const Examples& examples() const { return examples_; }

 private:
  /// Sets each person's `cost`, which starts at 0. Their nearest faces are filled in already.
  virtual void set_costs(const MatcherProbe& /*probe*/, std::span<Support> /*people*/) const {}
  /// The shares of the person's faces that add up to their `likeness`.
  virtual std::vector<double> mixture(const MatcherProbe& /*probe*/, int /*person*/) const {
    return {};
  }

  Examples examples_;
};

/// `choice` is a recipe's word, such as "vote:3". `people` numbers the rows of `weights`, with -1
/// for no name. The matcher, which was made from those weights, and they must outlive the result.
std::unique_ptr<Classifier> fit_classifier(std::string_view choice, const Matcher& matcher,
                                           const Matrix<float>& weights,
                                           std::span<const int> people);

}  // namespace eigenface
