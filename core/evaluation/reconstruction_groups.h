#pragma once

// Any pictures made ready to be rebuilt, and sorted by how well the model knows them.

#include <string>
#include <vector>

#include "core/base/job.h"
#include "core/images/face_set.h"
#include "core/recognition/recognizer.h"

namespace eigenface {

enum class Familiarity {
  Trained,       ///< The very picture was trained on.
  UnseenFace,    ///< Of someone who was trained on, or of nobody by name.
  UnseenPerson,  ///< Of someone whose name is not among those trained on.
  NotAFace,
};

/// "training", "unseen_faces", "unseen_people" or "non_faces".
std::string name_of(Familiarity familiarity);

struct FramedPicture {
  std::string name;
  Image face{};  ///< As the model sees it.
  Familiarity familiarity = Familiarity::UnseenFace;
  int faces_found = 1;    ///< With none, where the recipe needs one, the whole picture is taken.
  bool reframed = false;  ///< A photo, framed like the mean face.
  bool is_own = false;    ///< It is in the model's set, trained on or held out.
};

/// Frames each picture as recognition would. `own` is the set that the model was trained from.
/// Pictures of nobody whom it knows count as non-faces if it calls half of them so: one verdict
/// alone may be wrong, and sorting by each would flatter the faces' error.
std::vector<FramedPicture> frame_pictures(const FaceSet& pictures, const Recognizer& recognizer,
                                          const FaceSet& own, const Job& job = {});

}  // namespace eigenface
