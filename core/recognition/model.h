#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/matrix.h"
#include "core/base/message.h"
#include "core/decomposition/pca/basis.h"
#include "core/recognition/recipe.h"
#include "core/recognition/thresholds.h"

#pragma GCC visibility push(default)
namespace eigenface {

struct GalleryEntry {
  std::string person;  ///< Empty when unlabelled.
  std::string name;    ///< Of the image.
  int image = -1;      ///< Its position in the face set; -1 in an imported model, which has none.
  bool mirrored = false;

  bool operator==(const GalleryEntry&) const = default;
};

/// The faces that can be recognised, as points in a face space. Mirrored copies have their own
/// rows.
struct Gallery {
  std::vector<GalleryEntry> entries;
  Projections projections;  ///< On every component of the basis.

  bool operator==(const Gallery&) const = default;
};

/// Directions in weight space that spread people apart relative to each one's own variation.
struct FisherAxes {
  /// One row for each axis, best first, over the weights that matching uses.
  Matrix<float> axes;
  /// Between-person over within-person variance, for the leading axes that separate anyone: at
  /// most one fewer than the people. These are the Fisherfaces.
  std::vector<double> separations;

  bool operator==(const FisherAxes&) const = default;
};

class Comparison;

/// The result of training. Copies share the large parts, which never change.
struct Model {
  Recipe recipe;
  std::shared_ptr<const Basis> basis;  ///< May hold spare components beyond `recipe.span()`.
  std::shared_ptr<const Gallery> gallery;
  FisherAxes fisher{};  ///< Empty unless the recipe uses Fisherfaces.
  Calibration calibration{};
  std::optional<Thresholds> manual_thresholds{};
  std::shared_ptr<const Comparison> comparison{};  ///< Of the kind that `recipe.features` names.

  Thresholds thresholds() const { return manual_thresholds.value_or(calibration.thresholds); }
};

/// The names in the gallery, each once, in natural order.
std::vector<std::string> people_of(const Gallery& gallery);

/// Each image of the gallery once, as a position in the face set.
std::vector<int> unmirrored_images(const Gallery& gallery);

/// The entries that `keep` accepts, with their projections.
Gallery filtered(const Gallery& gallery, const std::function<bool(const GalleryEntry&)>& keep);

/// The same model at another k, within what the basis holds. It only truncates, so it is instant;
/// the Fisher axes and thresholds are still those of the old k until `retune` follows.
Model with_components(Model model, int components);

/// A Fisher axis as D pixel weights, to be shown like an eigenface.
std::vector<float> fisherface(const Model& model, int axis);

}  // namespace eigenface
#pragma GCC visibility pop
