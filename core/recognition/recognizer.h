#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/images/face_finder.h"
#include "core/recognition/model.h"

#pragma GCC visibility push(default)
namespace eigenface {

enum class Verdict { Known, Unknown, NotAFace };

/// "known", "unknown" or "not_a_face".
std::string name_of(Verdict verdict);

struct Neighbor {
  int entry = 0;        ///< Its position in the gallery.
  double distance = 0;  ///< By the recipe's distance.
};

/// How near a face comes to one person, in the units that `score_kind` names.
struct PersonMatch {
  std::string person;
  int entry = 0;  ///< Their nearest picture, as a position in the gallery.
  double score = 0;
  double needed = 0;  ///< For this face to be given this name.
  /// The two as one distance: the score suffices exactly when this is within the match threshold.
  double match = 0;
};

/// The enrolled picture that a face was found to be most like.
struct Likeness {
  Image nearest;               ///< As it was compared.
  Matrix<double> agreement{};  ///< A cosine for each part of the two faces, if parts are compared.
  double full_agreement = 1;   ///< What the best parts of one person's pictures reach.
};

/// What spoke for one person, when a classifier other than the nearest neighbour chose.
struct Evidence {
  std::string person;
  int nearest = 0;  ///< Their nearest image, as a position in the gallery.
  /// Their votes, the distance to their mean, the error of their reconstruction, or the pairs that
  /// they won.
  double score = 0;
  std::optional<double> margin{};  ///< Of the SVM: the least against any other person.
  /// The weights of their mean or their reconstruction; empty if the classifier has neither.
  std::vector<float> likeness{};
};

struct Recognition {
  Verdict verdict = Verdict::NotAFace;
  std::string person;   ///< Empty unless known.
  Message explanation;  ///< The verdict in a sentence.
  /// Where the face was found. Absent when the whole picture was used, or no face was found.
  std::optional<FaceLocation> location;
  bool reframed = false;  ///< A photo on a model of cropped faces, framed like the mean face.

  // The rest is empty when there was no face to match.
  Image found;            ///< Cut from the picture as it lay.
  Image aligned;          ///< Framed like the model's faces.
  Image face;             ///< With its light corrected: as the eigenfaces saw it.
  Image compared;         ///< As it was compared: rebuilt from its weights, or bent for patches.
  Projection projection;  ///< On the recipe's span.
  double residual = 0;    ///< The distance from face space.
  double match = 0;       ///< The match distance to the closest person.
  /// The best match first. An image and its mirrored copy count as one.
  std::vector<Neighbor> neighbors;
  std::vector<PersonMatch> scores;   ///< The closest people, the chosen one first.
  std::string likely_person{};       ///< Whom an unknown face only just fails to match, if anyone.
  std::vector<Evidence> evidence{};  ///< Of the best few, the winner first, if a classifier chose.
};

/// One test image against one split's gallery. Images are positions in the face set.
struct Trial {
  int probe = 0;
  /// The nearest image of the person who was chosen; -1 when no face was found in the probe.
  int nearest = -1;
  double distance = 0;
  /// Of the right person among all people, from 1; 0 if they were not enrolled or not searched for.
  int rank = 0;
  int repeat = 0;

  bool correct() const { return rank == 1; }
};

/// Among the faces of one picture, leaves each name to the face that is most like its person.
void give_each_name_once(std::span<Recognition> faces);

/// Gives verdicts on pictures. Making one arranges the gallery for search, so keep it while the
/// model lasts. Any thread may call it. The finder must outlive it.
class Recognizer {
 public:
  Recognizer(Model model, const FaceFinder& finder);
  ~Recognizer();

  const Model& model() const;

  /// One result for each face in the picture, the main one first, or one saying there is none.
  /// Each lists at most `top` neighbours and scores.
  std::vector<Recognition> recognize(const Image& picture, int top = 5) const;

  /// For a face whose place is known: from video, picked among several, or adjusted by hand.
  Recognition recognize_at(const Image& picture, const FaceLocation& location, int top = 5) const;

  /// For a face that is already as the model sees it, such as one from `prepare_face`. It is
  /// taken to be a face unless it is blank or too far from face space.
  Recognition recognize_prepared(Image face, int top = 5) const;

  /// The face at `location`, framed like the model's faces, before light correction. This is what
  /// to enrol into a model of cropped faces.
  Image frame(const Image& picture, const FaceLocation& location) const;

  /// The evidence behind a result's first score. It may take a few frames' time.
  Likeness likeness(const Recognition& result) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace eigenface
#pragma GCC visibility pop
