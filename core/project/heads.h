#pragma once

// Where a recipe crops faces, a project keeps only the head in each photo: nobody is stored who
// was not chosen.

#include <span>
#include <vector>

#include "core/project/project.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// The head at `image.location`, with its location in the smaller picture. Where another of the
/// picture's `faces` reaches into it, that part is blanked. A picture that is all head stays whole.
FaceImage cut_out_head(FaceImage image, std::span<const Box> faces);

/// Cuts out each image's head. `Crop::Face` first gives an image without a location its main face,
/// and notes the pictures with several. An image that stays without one stays whole.
std::vector<FaceImage> only_heads(std::vector<FaceImage> images, Crop crop,
                                  const FaceFinder& finder, std::vector<Message>& notes,
                                  const Job& job = {});

/// Whether more than the heads is kept of photos whose faces the model crops, as earlier releases'
/// windows did. `only_heads` with `Crop::None` trims them.
bool holds_whole_photos(const Project& project);

/// Gives `image` the pixels and the location of `other`. Its name and role stay.
void take_picture(FaceImage& image, const FaceImage& other);

/// The image that is this picture, or the head at `probe.location` cut out of it; one that is
/// trained on if there are several. Null if there is none. Make `probe` with `make_face_image`.
const FaceImage* find_twin(const FaceSet& faces, const FaceImage& probe);

}  // namespace eigenface
#pragma GCC visibility pop
