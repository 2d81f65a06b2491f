#include "core/recognition/samples.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "core/base/text.h"
#include "core/decomposition/pca/memory.h"
#include "core/images/transform.h"
#include "core/recognition/preparation.h"

namespace eigenface {
namespace {

using SharedImage = std::shared_ptr<const Image>;

/// Shares the picture where the recipe leaves it as it is. Null if the recipe cannot use it.
SharedImage prepared(const FaceImage& image, bool mirror, const Recipe& recipe) {
  if (recipe.crop == Crop::None && recipe.size == image.original->size &&
      recipe.light == Light::None && !recipe.color && !mirror) {
    return image.original;
  }
  std::optional<Image> face = prepare_face(image, recipe);
  if (!face) return nullptr;
  return std::make_shared<Image>(mirror ? mirrored(*face) : std::move(*face));
}

Samples samples_of(const std::vector<GalleryEntry>& entries, const Recipe& recipe, const Job& job,
                   const std::function<SharedImage(int row)>& face_of) {
  const int count = static_cast<int>(entries.size());
  const int pixels = static_cast<int>(recipe.dimensions());
  require_memory_for_samples(count, pixels);
  std::vector<ByteRows::SharedRow> rows(count);
  const auto prepare = [&](int row) {
    const SharedImage face = face_of(row);
    rows[row] = {face, &face->pixels};
  };
  parallel_for(count, job, prepare, Message::tr("Preparing faces"));
  return {{std::move(rows), pixels}, entries, number_people(entries)};
}

}  // namespace

std::vector<int> images_where(const FaceSet& faces,
                              const std::function<bool(const FaceImage&)>& is_wanted) {
  std::vector<int> images;
  for (int i = 0; i < faces.size(); ++i) {
    if (is_wanted(faces.images[i])) images.push_back(i);
  }
  return images;
}

bool is_usable(const FaceImage& image, Crop crop) { return crop == Crop::None || image.location; }

std::vector<int> usable_images(const FaceSet& faces, std::span<const int> images, Crop crop) {
  std::vector<int> usable;
  for (const int i : images) {
    if (is_usable(faces.images[i], crop)) usable.push_back(i);
  }
  return usable;
}

Samples make_samples(const FaceSet& faces, std::span<const int> images, const Recipe& recipe,
                     const Job& job) {
  std::vector<GalleryEntry> entries;
  for (const int i : images) {
    entries.push_back({faces.images[i].person, faces.images[i].name, i, false});
    if (recipe.mirror) entries.push_back({faces.images[i].person, faces.images[i].name, i, true});
  }
  return samples_of(entries, recipe, job, [&](int row) {
    return prepared(faces.images[entries[row].image], entries[row].mirrored, recipe);
  });
}

Samples held_out_samples(const FaceSet& faces, Recipe recipe, const Job& job) {
  recipe.mirror = false;
  const std::vector<int> held_out = images_where(faces, &FaceImage::held_out);
  return make_samples(faces, usable_images(faces, held_out, recipe.crop), recipe, job);
}

Image entry_face(const Model& model, const FaceSet& faces, const GalleryEntry& entry,
                 std::span<const float> weights, Light light) {
  Recipe recipe = model.recipe;
  recipe.light = light;
  auto face = entry.image < 0 ? std::nullopt : prepare_face(faces.images[entry.image], recipe);
  return face ? std::move(*face) : to_image(reconstruct(*model.basis, weights), recipe.size);
}

Gallery extended(const Gallery& gallery, const Samples& samples, const Basis& basis,
                 const Job& job) {
  if (samples.rows() == 0) return gallery;
  const Projections more = project(basis, samples.pixels, basis.count(), job);
  Gallery all = gallery;
  append(all.entries, samples.entries);
  append(all.projections.squared_lengths, more.squared_lengths);
  Matrix<float>& weights = all.projections.weights;
  weights = {gallery.projections.weights.rows() + samples.rows(), basis.count()};
  const auto rest = std::ranges::copy(gallery.projections.weights.values(), weights.data()).out;
  std::ranges::copy(more.weights.values(), rest);
  return all;
}

Samples gallery_samples(const Model& model, const FaceSet& faces, const Job& job) {
  const Gallery& gallery = *model.gallery;
  return samples_of(gallery.entries, model.recipe, job.quiet(), [&](int row) -> SharedImage {
    const GalleryEntry& entry = gallery.entries[row];
    if (entry.image >= 0) {
      if (auto face = prepared(faces.images[entry.image], entry.mirrored, model.recipe))
        return face;
    }
    return std::make_shared<Image>(
        entry_face(model, faces, entry, gallery.projections.weights.row(row), model.recipe.light));
  });
}

std::vector<int> number_people(std::span<const GalleryEntry> entries) {
  std::map<std::string_view, int, decltype(&natural_less)> numbers(natural_less);
  for (const GalleryEntry& entry : entries) numbers[entry.person] = -1;
  int next = 0;
  for (auto& [name, number] : numbers) {
    if (!name.empty()) number = next++;
  }
  std::vector<int> people;
  for (const GalleryEntry& entry : entries) people.push_back(numbers[entry.person]);
  return people;
}

int count_people(std::span<const int> people) {
  return people.empty() ? 0 : std::ranges::max(people) + 1;
}

std::vector<std::vector<int>> rows_of_each(std::span<const int> people) {
  std::vector<std::vector<int>> rows(count_people(people));
  for (int row = 0; row < std::ssize(people); ++row) {
    if (people[row] >= 0) rows[people[row]].push_back(row);
  }
  return rows;
}

std::vector<int> consecutive(int first, int count) {
  std::vector<int> rows(count);
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

}  // namespace eigenface
