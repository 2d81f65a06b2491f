#include "core/recognition/preparation.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/images/align.h"
#include "core/images/planes.h"
#include "core/images/transform.h"

namespace eigenface {

std::optional<Image> prepare_face(const FaceImage& image, const Recipe& recipe) {
  if (recipe.crop == Crop::Face && !image.location) return std::nullopt;
  const auto prepare = [&](const Image& picture) {
    const Size size = recipe.size;
    const Image face = recipe.crop == Crop::Face
                           ? align(picture, eyes_of(*image.location), standard_eyes(size), size)
                           : cover(picture, size);
    return with_planes(correct_light(face, recipe.light), recipe.planes());
  };
  return recipe.color && image.colour ? prepare(to_planes(*image.colour))
                                      : prepare(*image.original);
}

FaceSet locate_faces(FaceSet faces, const FaceFinder& finder, std::vector<Message>& notes,
                     const Job& job,
                     const std::function<FaceImage(FaceImage, std::span<const Box>)>& cut) {
  std::vector<std::size_t> found(faces.size());
  const auto locate = [&](int i) {
    FaceImage& image = faces.images[i];
    if (image.location) return;
    const std::vector<Box> boxes = finder.find_boxes(*image.original, FaceFinder::Effort::MainFace);
    found[i] = boxes.size();
    if (boxes.empty()) return;
    finder.load_landmarks(job);
    image.location = {boxes[0], finder.find_eyes(*image.original, boxes[0])};
    if (cut) image = cut(image, boxes);
  };
  parallel_for(faces.size(), job, locate, Message::tr("Finding faces"));
  for (int i = 0; i < faces.size(); ++i) {
    if (found[i] > 1) notes.push_back(several_faces_found(faces.images[i].name, found[i]));
  }
  return faces;
}

std::string_view pixels_of(const FaceImage& image) {
  const auto& pixels = image.original->pixels;
  return {reinterpret_cast<const char*>(pixels.data()), pixels.size()};
}

Message no_face_found() { return Message::tr("No face was found in this picture."); }

Message several_faces_found(const std::string& name, std::size_t count) {
  return Message::tr("{0} shows {1} faces. The largest, favouring the centre, was taken.")
      .with(name, count);
}

bool looks_uncropped(const FaceSet& faces, const FaceFinder& finder) {
  constexpr int kSamples = 5;
  constexpr int kSmallestPhoto = 250 * 250;
  constexpr double kLargestFaceShare = 0.3;
  const int samples = std::min(kSamples, faces.size());
  int uncropped = 0;
  for (int sample = 0; sample < samples; ++sample) {
    const GreyImage& picture = *faces.images[sample * faces.size() / samples].original;
    if (picture.size.area() < kSmallestPhoto) continue;
    const std::vector<Box> boxes = finder.find_boxes(picture, FaceFinder::Effort::Quick);
    uncropped += !boxes.empty() && boxes[0].width * boxes[0].height <
                                       kLargestFaceShare * static_cast<double>(picture.size.area());
  }
  return 2 * uncropped > samples;
}

std::optional<Size> lighter_size(const FaceSet& faces, const RecipeOptions& options) {
  constexpr int kPlentyOfPixels = 256 * 256;
  constexpr double kHeavyPixels = 50e6;
  const bool crops = options.crop ? options.crop == Crop::Face : options.preset == Preset::Photos;
  if (options.size || crops || faces.images.empty()) return {};
  // Large photos, and pictures of several sizes, are reduced without being asked.
  const Size size = faces.images[0].original->size;
  const auto is_alike = [&](const FaceImage& image) { return image.original->size == size; };
  if (size.area() < 4LL * kPlentyOfPixels || size.area() > limits::kLargePhotoPixels ||
      faces.size() * static_cast<double>(size.area()) < kHeavyPixels ||
      !std::ranges::all_of(faces.images, is_alike)) {
    return {};
  }
  return reduced_size(size, kPlentyOfPixels);
}

}  // namespace eigenface
