#include "core/project/colour.h"

#include <algorithm>
#include <map>
#include <string_view>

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
  const auto pixels_of = [](const FaceImage& image) {
    const auto& pixels = image.original->pixels;
    return std::string_view(reinterpret_cast<const char*>(pixels.data()), pixels.size());
  };
  std::multimap<std::string_view, const FaceImage*> loaded;
  for (const FaceImage& image : again.images) loaded.emplace(pixels_of(image), &image);
  for (FaceImage& image : faces.images) {
    for (auto [same, end] = loaded.equal_range(pixels_of(image)); same != end; ++same) {
      // Two colours can have one grey, and then the name decides.
      const FaceImage& twin = *same->second;
      if (twin.original->size == image.original->size && (!image.colour || twin.name == image.name))
        image.colour = twin.colour;
    }
  }
  return faces;
}

}  // namespace eigenface
