#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "core/base/job.h"
#include "core/images/face_finder.h"
#include "core/images/face_set.h"
#include "core/recognition/recipe.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// The picture as the model sees it: aligned or scaled to the recipe's size, with its light
/// corrected. Cheap enough to call for each thumbnail. None if the recipe needs a face that was not
/// found in the picture.
std::optional<Image> prepare_face(const FaceImage& image, const Recipe& recipe);

/// Fills in the locations that are missing. Notes the pictures with several faces. `cut` says what
/// to keep of a picture in which these faces have just been found.
FaceSet locate_faces(FaceSet faces, const FaceFinder& finder, std::vector<Message>& notes,
                     const Job& job = {},
                     const std::function<FaceImage(FaceImage, std::span<const Box>)>& cut = {});

/// The grey pixels, by which a picture is known under any name.
std::string_view pixels_of(const FaceImage& image);

/// The reason to give for a picture that stays without a location.
Message no_face_found();
Message several_faces_found(const std::string& name, std::size_t count);

/// Whether a few sample pictures show a face with much else around it, so that `photos` would help.
bool looks_uncropped(const FaceSet& faces, const FaceFinder& finder);

/// A size to advise before training, if these pictures would be taken whole and are so many and so
/// large that it would take hundreds of megabytes.
std::optional<Size> lighter_size(const FaceSet& faces, const RecipeOptions& options);

}  // namespace eigenface
#pragma GCC visibility pop
