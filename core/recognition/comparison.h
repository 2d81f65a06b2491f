#pragma once

// How a face is compared with the gallery. There are two kinds, in `pixels/` and `patches/`, and
// comparison.cpp picks the one that a recipe names. Other code asks only whether k matters to it.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/images/face_set.h"
#include "core/recognition/recognizer.h"

namespace eigenface {

class PcaWorkspace;
class SplitScorer;
struct Samples;

/// The face to be named.
struct ProbeFace {
  const GreyImage& picture;
  std::optional<FaceLocation> location;  ///< In `picture`; absent if the recipe takes it whole.
  const Image& face;                     ///< As the eigenfaces see it.
  const Projection& projection;
};

/// What speaks for one person.
struct Support {
  int person = 0;
  int nearest = 0;      ///< The row of their nearest face,
  double distance = 0;  ///< and how far that is.
  double cost = 0;      ///< By a classifier. The least wins, so a count of votes is negated.
  std::optional<double> margin{};  ///< Of the SVM: the least against any other person.
};

/// Each person's nearest face, in the order of their numbers. `people` numbers the faces, and
/// those with no name, at -1, count as one person.
std::vector<Support> nearest_of_each(std::span<const int> people,
                                     std::span<const double> distances);

/// Whether `a` beats `b`. At equal cost, the person with the nearest face wins.
bool is_ahead(const Support& a, const Support& b);

/// How a probe fares against a gallery.
struct Measurement {
  Image compared;
  std::vector<double> distances;    ///< To each entry.
  std::vector<PersonMatch> scores;  ///< Everyone's, the chosen person first.
  std::vector<Evidence> evidence{};
};

/// Any thread may call it.
using Scorer = std::function<Measurement(const ProbeFace&)>;

/// How to read a comparison's scores.
struct ScoreKind {
  Message name;
  /// Half a sentence that sets a person's score, `{0}`, against the score needed, `{1}`.
  Message grounds;
  bool higher_is_better = false;
  double near_miss = 1;  ///< A score this many times the one needed is still worth a "probably".
};

/// What a comparison has worked out about each enrolled picture, and is too slow to work out again
/// at every enrolment or opening.
struct Descriptions {
  std::int64_t stamp = 0;  ///< Descriptions with another stamp were made another way.
  std::vector<FaceImage> images{};
  std::shared_ptr<const ByteMatrix> bytes{};  ///< A row for each image; null if there are none.
  Crop crop = Crop::None;                     ///< How the pictures were framed.
};

/// Fitted to one gallery, and never changed. Each call takes the model that holds it.
class Comparison {
 public:
  virtual ~Comparison() = default;

  /// The thresholds for the model's k. `workspace` is on `samples`, the gallery's faces.
  virtual Calibration calibrate(const Model& model, const Samples& samples,
                                const PcaWorkspace& workspace, const Job& job) const = 0;
  /// Arranges the gallery for search. The model and the finder must outlive the scorer.
  virtual Scorer scorer(const Model& model, const FaceFinder& finder) const = 0;
  virtual ScoreKind score_kind(const Model& model) const = 0;
  /// The evidence for one entry: its face as it was compared with `compared`.
  virtual Likeness likeness(const Model& model, const Image& compared, int entry,
                            const FaceFinder& finder) const = 0;
  /// What is saved. `fit_comparison` takes it back.
  virtual Descriptions descriptions() const { return {}; }
};

/// The comparison that the model's recipe names, fitted to its gallery of `faces`. It describes
/// only the pictures that `known` lacks.
std::shared_ptr<const Comparison> fit_comparison(const Model& model, const FaceSet& faces,
                                                 const Descriptions& known,
                                                 const FaceFinder& finder, const Job& job);

/// The same for trying the recipe on so many `splits` of the faces. If `known` is empty, it gets
/// what was worked out.
std::unique_ptr<const SplitScorer> prepare_splits(const FaceSet& faces, const Recipe& recipe,
                                                  int splits, Descriptions& known,
                                                  const FaceFinder& finder, const Job& job);

/// Whether k, the method, the distance and the classifier bear on who is named.
bool uses_weights(const Recipe& recipe);

/// To the digits that a verdict gives.
std::string score_text(double score);

inline ScoreKind score_kind(const Model& model) { return model.comparison->score_kind(model); }

}  // namespace eigenface
