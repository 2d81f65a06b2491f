#include "core/recognition/preparation.h"

#include <algorithm>

#include "core/images/align.h"
#include "core/images/transform.h"

namespace eigenface {

std::optional<GreyImage> prepare_face(const FaceImage& image, const Recipe& recipe) {
  const GreyImage& picture = *image.original;
  if (recipe.crop == Crop::None) return correct_light(cover(picture, recipe.size), recipe.light);
  if (!image.location) return std::nullopt;
  return correct_light(
      align(picture, eyes_of(*image.location), standard_eyes(recipe.size), recipe.size),
      recipe.light);
}

FaceSet locate_faces(FaceSet faces, const FaceFinder& finder, std::vector<Message>& notes,
                     const Job& job) {
  std::vector<std::size_t> found(faces.size());
  const auto locate = [&](int i) {
    FaceImage& image = faces.images[i];
    if (image.location) return;
    const std::vector<Box> boxes = finder.find_boxes(*image.original, FaceFinder::Effort::MainFace);
    found[i] = boxes.size();
    if (!boxes.empty()) image.location = {boxes[0], finder.find_eyes(*image.original, boxes[0])};
  };
  parallel_for(faces.size(), job, locate, Message::tr("Finding faces"));
  for (int i = 0; i < faces.size(); ++i) {
    if (found[i] > 1) notes.push_back(several_faces_found(faces.images[i].name, found[i]));
  }
  return faces;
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

}  // namespace eigenface
