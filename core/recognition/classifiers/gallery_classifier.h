#pragma once

#include "core/recognition/classifiers/classifier.h"
#include "core/recognition/recognizer.h"

namespace eigenface {

/// The classifier of a model's recipe, fitted to its gallery. Both arguments must outlive it.
class GalleryClassifier {
 public:
  GalleryClassifier(const Model& model, const Matcher& matcher);

  /// Gives a result that has its weights and its nearest images a decision, and puts those images
  /// in the order of it. The winner's nearest image is always the first.
  void decide(Recognition& result, std::span<const double> distances) const;

  Message caveat() const { return classifier_.rule().caveat(); }

 private:
  const Model& model_;
  const Matcher& matcher_;
  std::vector<int> people_;
  Classifier classifier_;
};

}  // namespace eigenface
