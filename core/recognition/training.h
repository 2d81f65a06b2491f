#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/images/face_finder.h"
#include "core/images/face_set.h"
#include "core/recognition/model.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// What training did besides the model.
struct TrainingSummary {
  std::vector<SkippedFile> skipped;  ///< Pictures in which the recipe found no face.
  std::vector<Message> notes;        ///< Where what was used differs from what was asked, and why.
  double fit_seconds = 0;            ///< From decoded pixels to the basis and all its projections.
  double calibrate_seconds = 0;
};

struct Training {
  FaceSet faces;  ///< As given, in the same order, with the locations that were found.
  Model model;
  TrainingSummary summary;
};

/// Locates the faces if the crop needs them, and returns the images that can be trained on.
std::vector<int> find_usable(Training& training, Crop crop, const FaceFinder& finder,
                             const Job& job);

/// Trains on the images that are not held out. One image is enough for a model with no components;
/// none throws `Error` (TooFewImages). The basis holds at least `spare_up_to` components if the
/// rank allows, so that `with_components` can raise k later. What an `earlier` model worked out
/// about the same pictures is not worked out again.
Training train(FaceSet faces, const RecipeOptions& options, const FaceFinder& finder,
               const Job& job = {}, int spare_up_to = 0, const Model* earlier = nullptr);

/// Fits the Fisher axes and the thresholds anew for the model's k and gallery. The basis stays.
Model retune(Model model, const FaceSet& faces, const Job& job = {});

/// Projects `faces` into the model's basis as its new gallery, and retunes. Entries that have no
/// image, as in an imported model, stay.
Training train_in_space(FaceSet faces, const Model& model, const FaceFinder& finder,
                        const Job& job = {});

}  // namespace eigenface
#pragma GCC visibility pop
