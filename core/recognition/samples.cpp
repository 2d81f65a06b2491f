#include "core/recognition/samples.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/base/text.h"
#include "core/decomposition/pca/memory.h"
#include "core/images/transform.h"
#include "core/recognition/preparation.h"

namespace eigenface {
namespace {

ByteMatrix room_for_faces(int count, const Recipe& recipe) {
  const int pixels = static_cast<int>(recipe.dimensions());
  require_memory_for_samples(count, pixels);
  return {count, pixels};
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
  const int count = static_cast<int>(images.size());
  const int copies = recipe.mirror ? 2 : 1;
  Samples samples;
  samples.pixels = room_for_faces(count * copies, recipe);
  const auto prepare = [&](int i) {
    const Image face = prepare_face(faces.images[images[i]], recipe).value();
    samples.pixels.set_row(i * copies, face.pixels);
    if (recipe.mirror) samples.pixels.set_row(i * copies + 1, mirrored(face).pixels);
  };
  parallel_for(count, job, prepare, Message::tr("Preparing faces"));
  for (int row = 0; row < samples.rows(); ++row) {
    const int i = images[row / copies];
    samples.entries.push_back({faces.images[i].person, faces.images[i].name, i, row % copies == 1});
  }
  samples.people = number_people(samples.entries);
  return samples;
}

Samples gallery_samples(const Model& model, const FaceSet& faces, const Job& job) {
  const Gallery& gallery = *model.gallery;
  Samples samples{room_for_faces(gallery.projections.weights.rows(), model.recipe), gallery.entries,
                  number_people(gallery.entries)};
  parallel_for(samples.rows(), job, [&](int row) {
    const GalleryEntry& entry = gallery.entries[row];
    std::optional<Image> face;
    if (entry.image >= 0) face = prepare_face(faces.images[entry.image], model.recipe);
    if (face && entry.mirrored) face = mirrored(*face);
    if (!face) {
      face = to_image(reconstruct(*model.basis, gallery.projections.weights.row(row)),
                      model.recipe.size);
    }
    samples.pixels.set_row(row, face->pixels);
  });
  return samples;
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
