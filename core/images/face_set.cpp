#include "core/images/face_set.h"

#include <algorithm>
#include <utility>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/images/planes.h"
#include "core/images/transform.h"

namespace eigenface {

FaceImage make_face_image(std::string name, std::string person, GreyImage picture,
                          std::optional<FaceLocation> location) {
  const Size kept = reduced_size(picture.size, limits::kKeptPixels);
  if (kept != picture.size) {
    const double factor = static_cast<double>(kept.width) / picture.size.width;
    if (location) location = scaled(*location, factor);
    picture = cover(picture, kept);
  }
  return {std::move(name), std::move(person), std::make_shared<const GreyImage>(std::move(picture)),
          location};
}

Image with_any_colour(const FaceImage& image) {
  if (image.colour) return to_planes(*image.colour);
  return *image.original;
}

std::vector<std::string> people_of(const FaceSet& faces) {
  std::vector<std::string> people;
  for (const std::vector<int>& images : images_by_person(faces)) {
    people.push_back(faces.images[images.front()].person);
  }
  return people;
}

std::vector<std::vector<int>> images_by_person(const FaceSet& faces) {
  std::map<std::string_view, std::vector<int>, decltype(&natural_less)> by_name(natural_less);
  for (int i = 0; i < faces.size(); ++i) {
    if (!faces.images[i].person.empty()) by_name[faces.images[i].person].push_back(i);
  }
  std::vector<std::vector<int>> groups;
  for (auto& [person, images] : by_name) groups.push_back(std::move(images));
  return groups;
}

FaceSet hold_out_last(FaceSet faces, int count) {
  for (FaceImage& image : faces.images) image.held_out = false;
  for (const std::vector<int>& images : images_by_person(faces)) {
    const int size = static_cast<int>(images.size());
    for (int i = std::max(1, size - count); i < size; ++i) faces.images[images[i]].held_out = true;
  }
  return faces;
}

}  // namespace eigenface
