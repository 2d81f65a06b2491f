#include "core/sources/listing/splits.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/base/text.h"
#include "core/sources/listing/file_names.h"
#include "core/sources/listing/people.h"
#include "core/sources/words.h"

namespace eigenface::listing {
namespace {

/// The path of an image's folder down to `depth`, with its slash. Empty if it lies higher up.
std::string folder_at(const FaceImage& image, int depth) {
  std::size_t end = 0;
  for (int level = 0; level <= depth; ++level) {
    end = image.name.find('/', end) + 1;
    if (end == 0) break;
  }
  return image.name.substr(0, end);
}

std::string_view own_folder(const FaceImage& image) {
  return std::string_view{image.name}.substr(0, image.name.rfind('/') + 1);
}

std::string_view last_part(std::string_view folder) {
  return file_name_of(folder.substr(0, folder.size() - 1));
}

/// The first depth at which training and test folders hold most of the images.
std::optional<int> depth_of_split(const FaceSet& faces) {
  for (int depth = 0;; ++depth) {
    std::map<std::string, int> by_folder;
    for (const FaceImage& image : faces.images) ++by_folder[folder_at(image, depth)];
    if (by_folder[""] == faces.size()) return std::nullopt;
    std::map<Part, int> by_part;
    for (const auto& [folder, count] : by_folder) by_part[part_named(last_part(folder))] += count;
    if (by_part[Part::Training] > 0 && by_part[Part::Test] > 0 &&
        2 * by_part[Part::None] <= faces.size())
      return depth;
  }
}

void append(FaceSet& faces, const FaceSet& more) {
  faces.images.insert(faces.images.end(), more.images.begin(), more.images.end());
  faces.skipped.insert(faces.skipped.end(), more.skipped.begin(), more.skipped.end());
  faces.notes.insert(faces.notes.end(), more.notes.begin(), more.notes.end());
}

/// A flat test folder beside a training folder for each person: `test/s3_10.pgm` shows `s3`.
void name_after(const std::vector<std::string>& people, FaceSet& flat) {
  const std::set<std::string> known(people.begin(), people.end());
  for (FaceImage& image : flat.images) {
    std::vector<std::string> names = fields_of(file_name_of(image.name));
    names.insert(names.begin(), {std::string(last_part(own_folder(image))),
                                 person_in_file_name(file_name_of(image.name))});
    const auto found =
        std::ranges::find_if(names, [&](const auto& name) { return known.contains(name); });
    image.person = found == names.end() ? "" : *found;
  }
  const auto unnamed = std::ranges::find(flat.images, "", &FaceImage::person);
  if (unnamed == flat.images.end()) return;
  flat.notes.push_back(
      Message::tr("Pictures such as {0} are unlabelled, since their names show none of the people.")
          .with(unnamed->name));
}

void name_parts(std::map<std::string, FaceSet> parts, FaceSet& faces, Questions& questions) {
  std::set<std::string> parents;
  for (const auto& [folder, part] : parts)
    parents.insert(folder.substr(0, folder.size() - last_part(folder).size() - 1));
  FaceSet flat;
  for (auto& [folder, part] : parts) {
    const auto is_elsewhere = [first = own_folder(part.images[0])](const FaceImage& image) {
      return own_folder(image) != first;
    };
    if (std::ranges::any_of(part.images, is_elsewhere)) {
      name_people(part, folder, questions);
    } else if (parents.size() > 1) {
      // Each person has a split of their own: s1/train/, s1/test/.
      const std::string parent = folder.substr(0, folder.size() - last_part(folder).size() - 1);
      for (FaceImage& image : part.images) image.person = last_part(parent);
    } else {
      append(flat, part);
      continue;
    }
    append(faces, part);
  }
  if (faces.images.empty()) {
    name_flat_folder(flat, "", questions);
  } else {
    name_after(people_of(faces), flat);
  }
  append(faces, flat);
}

}  // namespace

bool name_people_of_split(FaceSet& faces, Questions& questions) {
  const std::optional<int> depth = depth_of_split(faces);
  if (!depth) return false;
  const auto part_of = [&](const FaceImage& image) {
    return part_named(last_part(folder_at(image, *depth)));
  };
  skip_strays(faces, Message::tr("It is in neither the training nor the test folder."),
              [&](const FaceImage& image) { return part_of(image) == Part::None; });
  std::map<std::string, FaceSet> parts;
  for (FaceImage& image : std::exchange(faces.images, {})) {
    image.held_out = part_of(image) == Part::Test;
    parts[folder_at(image, *depth)].images.push_back(image);
  }
  name_parts(std::move(parts), faces, questions);
  std::ranges::stable_sort(faces.images, natural_less, &FaceImage::name);
  std::ranges::stable_sort(faces.images, {}, &FaceImage::held_out);
  return true;
}

void note_split(FaceSet& faces) {
  const auto count = std::ranges::count(faces.images, true, &FaceImage::held_out);
  if (count == 0) return;
  faces.notes.push_back(
      Message::tr("The set comes with a test part, so {0} of its {1} faces, such as {2}, are held "
                  "out. --protocol held-out scores them.")
          .with(count, faces.size(),
                std::ranges::find(faces.images, true, &FaceImage::held_out)->name));
}

}  // namespace eigenface::listing
