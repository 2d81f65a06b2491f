#include "core/lessons/sample.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "core/base/eigen_view.h"
#include "core/base/error.h"
#include "core/images/transform.h"
#include "core/recognition/preparation.h"

namespace eigenface::lessons {
namespace {

std::vector<int> choose_images(const FaceSet& faces, const SampleLimits& limits) {
  std::vector<std::vector<int>> groups = images_by_person(faces);
  std::vector<int> unlabelled;
  for (int i = 0; i < faces.size(); ++i) {
    if (faces.images[i].person.empty()) unlabelled.push_back(i);
  }
  if (!unlabelled.empty()) groups.push_back(unlabelled);
  const auto images = static_cast<std::size_t>(limits.images);
  const bool all_fit = faces.images.size() <= images;
  if (!all_fit) {
    // People with few images each leave room for more people.
    const std::size_t room = images * groups.size() / faces.images.size();
    groups.resize(std::min(groups.size(), std::max<std::size_t>(room, limits.people)));
  }
  std::vector<int> chosen;
  for (const std::vector<int>& group : groups) {
    const std::size_t count = std::min(group.size(), all_fit ? images : images / groups.size());
    for (std::size_t i = 0; i < count; ++i) chosen.push_back(group[i * group.size() / count]);
  }
  return chosen;
}

}  // namespace

FaceSet sample_of(FaceSet faces, Recipe recipe, const SampleLimits& limits, const Job& job) {
  if (!limits.held_out) std::erase_if(faces.images, std::mem_fn(&FaceImage::held_out));
  recipe.light = Light::None;
  recipe.color = false;
  recipe.size = reduced_size(recipe.size, limits.pixels);
  FaceSet sample{.images = {}, .generated = faces.generated};
  for (const int index : choose_images(faces, limits)) {
    job.throw_if_stopped();
    const FaceImage& image = faces.images[index];
    if (auto face = prepare_face(image, recipe)) {
      sample.images.push_back(
          {image.name, image.person, std::make_shared<const GreyImage>(std::move(*face))});
    }
  }
  return sample;
}

Size face_size(const FaceSet& sample) {
  const auto differs = [&](const FaceImage& image) {
    return *image.original != *sample.images.front().original;
  };
  if (std::ranges::none_of(sample.images, differs)) {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("This lesson needs at least two different faces."),
                Message::tr("Open a set of faces, or add some on the Faces page."));
  }
  return sample.images.front().original->size;
}

FaceSet resized(FaceSet sample, Size size) {
  for (FaceImage& image : sample.images)
    image.original = std::make_shared<const GreyImage>(cover(*image.original, size));
  return sample;
}

ByteMatrix flatten(const FaceSet& sample) {
  ByteMatrix rows(sample.size(), static_cast<int>(face_size(sample).area()));
  for (int i = 0; i < rows.rows(); ++i) rows.set_row(i, sample.images[i].original->pixels);
  return rows;
}

Matrix<double> centre(const ByteMatrix& rows) {
  Matrix<double> centred(rows.rows(), rows.columns());
  view(centred) = view(rows).cast<double>();
  view(centred).rowwise() -= view(centred).colwise().mean().eval();
  return centred;
}

}  // namespace eigenface::lessons
