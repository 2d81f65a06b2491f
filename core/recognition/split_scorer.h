#pragma once

// Trying a recipe on images that it was not trained on, as `auto`, evaluation and experiments do.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/decomposition/pca/workspace.h"
#include "core/recognition/comparison.h"
#include "core/recognition/plan.h"
#include "core/recognition/trials.h"

namespace eigenface {

/// With this few splits, work that is done again for each costs little.
inline constexpr int kFewSplits = 10;

/// One decomposition, which serves every k up to its own, and every way of matching.
struct SplitFit {
  std::vector<int> gallery;  ///< Rows of the samples.
  std::vector<int> probes;
  std::vector<int> people{};  ///< Of the gallery.
  FoldFit pca{};              ///< Empty when patches do the matching.
  double seconds = 0;
};

/// A trial, with the distances that show what a threshold would have done.
struct Standing : Trial {
  double own = kAbsent;            ///< The distance to the right person.
  double other = kAbsent;          ///< The least to anyone else.
  std::vector<float> impostors{};  ///< The distances to the others, or to some of very many.
};

/// How one plan fared on one fit, and what it cost.
struct Tally {
  Recipe recipe{};  ///< With k settled, at 0 if it plays no part.
  std::vector<Message> notes{};
  int correct = 0;
  double fit_seconds = 0;  ///< For the Fisher axes and the classifier.
  double test_seconds = 0;
  std::int64_t model_bytes = 0;
};

/// Every usable labelled image, prepared once for many splits. `prepare_splits` makes one.
class SplitScorer {
 public:
  virtual ~SplitScorer() = default;

  bool can_use(int image) const { return row_of_image_[image] >= 0; }
  /// For the dot products that all the fits share.
  virtual double shared_seconds() const { return 0; }

  /// Decomposes the training images alone, and places the test images. Skips what it cannot use.
  SplitFit fit(std::span<const int> training, std::span<const int> test,
               const ComponentChoice& components, const Job& job) const;

  /// Names every probe of the fit, and adds to any `standings` how each fared.
  Tally test(const Plan& plan, const SplitFit& fit, const Job& job,
             std::vector<Standing>* standings = nullptr) const;

 protected:
  /// Called on any thread, with a position in the fit's probes.
  using Visitor = std::function<void(int probe, std::span<const Support> people)>;

  SplitScorer(const FaceSet& faces, const Recipe& recipe, const Job& job);
  const Samples& samples() const { return samples_; }

 private:
  virtual FoldFit decompose(const SplitFit& /*fit*/, const ComponentChoice& /*components*/,
                            const Job& /*job*/) const {
    return {};
  }
  /// Visits each probe with what speaks for each person. Gives all of the tally but `correct`.
  virtual Tally weigh(const Plan& plan, const SplitFit& fit, const Job& job,
                      const Visitor& visit) const = 0;

  Samples samples_;
  std::vector<int> row_of_image_;  ///< -1 for an image that the recipe cannot use.
};

}  // namespace eigenface
