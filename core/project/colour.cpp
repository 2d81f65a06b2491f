#include "core/project/colour.h"

#include <algorithm>
#include <map>

#include "core/base/error.h"
#include "core/sources/source.h"

namespace eigenface {

FaceSet with_colours(FaceSet faces, const Job& job) {
  const auto is_coloured = [](const FaceImage& image) { return image.colour != nullptr; };
  if (faces.source.empty() || std::ranges::any_of(faces.images, is_coloured)) return faces;
  FaceSet again;
  try {
    again = load_faces(faces.source, with_choices({.color = true}, faces.import_choices), job);
  } catch (const Error&) {
    return faces;  // Training says that it found no colour.
  }
  // Names change when a person is renamed, so the pixels tell which image is which.
  const auto by_pixels = [](const GreyImage* a, const GreyImage* b) {
    return a->pixels < b->pixels;
  };
  std::map<const GreyImage*, const FaceImage*, decltype(by_pixels)> loaded;
  for (const FaceImage& image : again.images) loaded[image.original.get()] = &image;
  for (FaceImage& image : faces.images) {
    const auto same = loaded.find(image.original.get());
    if (same != loaded.end() && same->first->size == image.original->size)
      image.colour = same->second->colour;
  }
  return faces;
}

}  // namespace eigenface
