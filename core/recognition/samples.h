#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/base/job.h"
#include "core/images/face_set.h"
#include "core/recognition/model.h"

namespace eigenface {

/// Faces as the model sees them, one in each row. A mirrored copy follows its original.
struct Samples {
  ByteRows pixels;
  std::vector<GalleryEntry> entries;
  std::vector<int> people;  ///< For each row, as `number_people` gives them.

  int rows() const { return pixels.rows(); }
};

/// The positions of the images that `is_wanted` accepts.
std::vector<int> images_where(const FaceSet& faces,
                              const std::function<bool(const FaceImage&)>& is_wanted);

/// Whether the recipe can use this image: it needs no face found in it, or one was.
bool is_usable(const FaceImage& image, Crop crop);

std::vector<int> usable_images(const FaceSet& faces, std::span<const int> images, Crop crop);

/// Prepares the images at these positions, which must all be usable.
Samples make_samples(const FaceSet& faces, std::span<const int> images, const Recipe& recipe,
                     const Job& job);

/// The usable ones of those that are held out, without mirrored copies.
Samples held_out_samples(const FaceSet& faces, Recipe recipe, const Job& job);

/// An entry's image as the model frames it, in this light. An imported entry has none, so the
/// reconstruction from its `weights` stands in.
Image entry_face(const Model& model, const FaceSet& faces, const GalleryEntry& entry,
                 std::span<const float> weights, Light light);

/// The gallery, followed by the samples as they lie in the basis.
Gallery extended(const Gallery& gallery, const Samples& samples, const Basis& basis,
                 const Job& job);

/// The faces behind a model's gallery.
Samples gallery_samples(const Model& model, const FaceSet& faces, const Job& job);

/// Each entry's person as a position in natural order; -1 when unlabelled.
std::vector<int> number_people(std::span<const GalleryEntry> entries);

/// How many people such numbers name.
int count_people(std::span<const int> people);

/// For each of those people, the places where their number stands.
std::vector<std::vector<int>> rows_of_each(std::span<const int> people);

/// `count` numbers in a row, from `first`.
std::vector<int> consecutive(int first, int count);

template <typename T>
void append(std::vector<T>& all, const std::vector<T>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

/// The chosen items, in the order given.
template <typename T>
std::vector<T> select(const std::vector<T>& items, std::span<const int> chosen) {
  std::vector<T> result;
  result.reserve(chosen.size());
  for (const int i : chosen) result.push_back(items[i]);
  return result;
}

inline Projections select(const Projections& all, std::span<const int> chosen) {
  return {all.weights.select_rows(chosen), select(all.squared_lengths, chosen)};
}

}  // namespace eigenface
