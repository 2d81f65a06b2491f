#include "core/evaluation/conditions.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/images/transform.h"
#include "core/recognition/samples.h"

namespace eigenface {
namespace {

FaceSet with_fewer(FaceSet faces, const Conditions& conditions) {
  std::vector<std::vector<int>> people = images_by_person(faces);
  if (conditions.people > std::ssize(people)) {
    throw Error(
        ErrorKind::TooFewImages,
        Message::tr("There are only {0} people, not {1}.").with(people.size(), conditions.people));
  }
  if (conditions.people > 0) people.resize(conditions.people);
  std::vector<int> kept;
  int most_trained = 0;
  for (const std::vector<int>& images : people) {
    int trained = 0;
    for (const int i : images) {
      if (faces.images[i].held_out || conditions.training == 0 || ++trained <= conditions.training)
        kept.push_back(i);
    }
    most_trained = std::max(most_trained, trained);
  }
  if (conditions.training > most_trained) {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("Nobody has {0} training images: a person has {1} at most.")
                    .with(conditions.training, most_trained));
  }
  std::ranges::sort(kept);
  faces.images = select(faces.images, kept);
  return faces;
}

/// Makes two classes. The n-th non-face goes wherever the n-th face went, in every split.
void add_non_faces(DividedFaces& set, const FaceSet& non_faces, int count) {
  if (count > non_faces.size()) {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("{0} non-faces were asked for, but {1} were given.")
                    .with(count, non_faces.size()),
                Message::tr("Give a folder with enough pictures that show no face."));
  }
  std::vector<FaceImage>& images = set.faces.images;
  const int faces = set.faces.size();
  for (FaceImage& image : images) image.person = "face";
  for (int n = 0; n < count; ++n) {
    const FaceImage& picture = non_faces.images[n];
    images.push_back(
        {picture.name, "non-face",
         std::make_shared<GreyImage>(cover(*picture.original, images[0].original->size))});
  }
  for (auto& [protocol, splits] : set.splits) {
    for (Split& split : splits) {
      for (std::vector<int>* side : {&split.training, &split.test, &split.validation}) {
        const std::vector<int> own = *side;
        for (int n = 0; n < count; ++n) {
          if (std::ranges::binary_search(own, n % faces)) side->push_back(faces + n);
        }
      }
    }
  }
}

template <typename Picture>
void add_noise_to(std::shared_ptr<const Picture>& picture, int deviation, Random& random) {
  if (!picture) return;
  Picture noisy = *picture;
  for (std::uint8_t& level : noisy.pixels)
    level = static_cast<std::uint8_t>(
        std::clamp(std::round(level + deviation * random.normal()), 0.0, 255.0));
  picture = std::make_shared<Picture>(std::move(noisy));
}

/// Tests on noisy copies, since an image that one fold tests is trained on in the next.
void add_noise(DividedFaces& set, int deviation, std::uint64_t seed) {
  std::vector<int> copy_of(set.faces.size(), -1);
  for (auto& [protocol, splits] : set.splits) {
    for (Split& split : splits) {
      for (int& image : split.test) {
        if (copy_of[image] < 0) {
          FaceImage copy = set.faces.images[image];
          Random random(seed + image);
          add_noise_to(copy.original, deviation, random);
          add_noise_to(copy.colour, deviation, random);
          copy_of[image] = set.faces.size();
          set.faces.images.push_back(std::move(copy));
        }
        image = copy_of[image];
      }
    }
  }
}

}  // namespace

DividedFaces under_conditions(FaceSet faces, const FaceSet& non_faces, const Conditions& conditions,
                              const std::vector<Protocol>& protocols) {
  DividedFaces set{with_fewer(std::move(faces), conditions)};
  for (const Protocol& protocol : protocols) {
    std::vector<Split>& splits = set.splits[to_string(protocol)];
    if (splits.empty()) splits = make_splits(set.faces, protocol);
  }
  if (conditions.non_faces > 0) add_non_faces(set, non_faces, conditions.non_faces);
  if (conditions.noise > 0) add_noise(set, conditions.noise, protocols.front().seed);
  return set;
}

}  // namespace eigenface
