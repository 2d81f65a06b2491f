#include "core/exchange/photo_sorting.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/exchange/opening.h"
#include "core/images/planes.h"
#include "core/images/transform.h"
#include "core/output/paths.h"
#include "core/output/record.h"
#include "core/project/heads.h"
#include "core/sources/listing/listing.h"
#include "core/sources/pictures.h"

namespace eigenface {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> photos_below(const fs::path& folder, const fs::path& left_out,
                                   const Job& job) {
  std::vector<fs::path> photos, exports;
  for (const listing::Entry& entry : listing::list_folder(folder, job, left_out)) {
    if (names_one_picture(entry.file.string()))
      (is_exporter(entry.writer) ? exports : photos).push_back(entry.file);
  }
  // A folder of nothing but exports was opened for their sake.
  if (photos.empty()) photos = std::move(exports);
  if (!photos.empty()) return photos;
  throw Error(ErrorKind::TooFewImages, folder, Message::tr("There is no picture in this folder."));
}

bool holds_pictures(const fs::path& folder) {
  std::error_code failure;
  std::error_code ignored;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, failure),
       end;
       !failure && entry != end; entry.increment(failure)) {
    if (entry->is_regular_file(ignored) && names_one_picture(entry->path().string())) return true;
  }
  return false;
}

/// From the name of the outermost of `folders` that holds it, and else its own name alone.
std::string shared_within(const fs::path& photo, std::span<const fs::path> folders) {
  const fs::path here = fs::current_path();
  std::string longest = photo.filename().string();
  for (const fs::path& folder : folders) {
    std::string within = shared_path(here / photo, here / folder);
    if (within.size() > longest.size()) longest = std::move(within);
  }
  return longest;
}

/// Photos that would show alike, as those of `*/01.png`, are told apart by their own folders.
std::vector<std::string> shared_names(std::span<const RecognizedPhoto> photos,
                                      std::span<const fs::path> folders) {
  std::vector<std::string> names;
  std::map<std::string, std::set<fs::path>> bearers;
  for (const RecognizedPhoto& photo : photos)
    bearers[names.emplace_back(shared_within(photo.path, folders))].insert(photo.path);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (bearers[names[i]].size() > 1)
      names[i] = shared_within(photos[i].path, std::array{photos[i].path.parent_path()});
  }
  return names;
}

RecognizedPhoto recognize_photo(const fs::path& path, const Recognizer& recognizer,
                                const FaceSet& faces, int top) {
  try {
    const Image picture = read_planes(path, recognizer.model().recipe.color);
    // As a project would keep it, which for a large JPEG is not the same as the picture reduced.
    FaceImage kept = picture.size.area() > limits::kKeptPixels || plane_count(picture) > 1
                         ? read_face(path, false)
                         : face_of(picture, false);
    RecognizedPhoto photo{path};
    for (Recognition& face : recognizer.recognize(picture, top)) {
      const double scale = static_cast<double>(kept.original->size.width) / picture.size.width;
      if (face.location) kept.location = scaled(*face.location, scale);
      const FaceImage* twin = find_twin(faces, kept);
      photo.faces.push_back({std::move(face), twin && !twin->held_out});
    }
    return photo;
  } catch (const Error& error) {
    return {.path = path, .error = error};
  }
}

/// The first of "name.jpg", "name (2).jpg" and so on that is free or holds the same bytes.
SortedCopy copy_into(const fs::path& folder, const fs::path& original, const std::string& person) {
  create_folder(folder);
  const std::string bytes = read_file(original);
  for (int number = 1;; ++number) {
    const std::string mark = number > 1 ? " (" + std::to_string(number) + ")" : "";
    const fs::path copy =
        folder / (original.stem().string() + mark + original.extension().string());
    std::error_code ignored;
    if (!fs::exists(fs::symlink_status(copy, ignored))) {
      write_file(copy, bytes);
      fs::permissions(copy, fs::status(original, ignored).permissions(), ignored);
      fs::last_write_time(copy, fs::last_write_time(original, ignored), ignored);
      return {original, person, copy};
    }
    if (fs::file_size(copy, ignored) == bytes.size() && read_file(copy) == bytes)
      return {original, person, copy, true};
  }
}

/// Names that differ only in case, or in what a file name cannot hold, still get a folder each.
std::map<std::string, std::string> folder_names(std::span<const RecognizedPhoto> photos) {
  std::map<std::string, std::string> folders;
  for (const RecognizedPhoto& photo : photos) {
    for (const FaceInPhoto& face : photo.faces) folders[face.recognition.person];
  }
  folders.erase("");
  std::map<std::string, int> uses;
  for (auto& [person, folder] : folders) {
    folder = safe_file_name(person);
    if (const int use = ++uses[folded_in_place(folder)]; use > 1)
      folder += " (" + std::to_string(use) + ")";
  }
  return folders;
}

}  // namespace

std::vector<fs::path> list_photos(std::span<const fs::path> paths, const fs::path& left_out,
                                  const Job& job) {
  std::vector<fs::path> photos;
  for (const fs::path& path : paths) {
    if (is_folder(path)) {
      std::ranges::move(photos_below(path, left_out, job), std::back_inserter(photos));
    } else {
      photos.push_back(path);
    }
  }
  return photos;
}

std::vector<RecognizedPhoto> recognize_photos(std::span<const fs::path> paths,
                                              const Recognizer& recognizer, const FaceSet& faces,
                                              int top, const Job& job) {
  std::vector<RecognizedPhoto> photos(paths.size());
  const auto recognize = [&](int i) {
    photos[i] = recognize_photo(paths[i], recognizer, faces, top);
  };
  parallel_for(static_cast<int>(paths.size()), job, recognize, Message::tr("Recognising"));
  return photos;
}

Sheet photo_sheet(std::span<const RecognizedPhoto> photos, std::span<const fs::path> folders) {
  Sheet sheet{{"path", "verdict", "person", "likely_person", "match", "residual", "x", "y", "width",
               "height", "explanation"}};
  const auto number_if = [](bool known, double value) {
    return known ? Sheet::Cell(value) : Sheet::Cell("");
  };
  const std::vector<std::string> names = shared_names(photos, folders);
  for (const RecognizedPhoto& photo : photos) {
    const std::string& path = names[&photo - photos.data()];
    if (photo.error)
      sheet.rows.push_back(
          {path, "error", "", "", "", "", "", "", "", "", photo.error->cause().text()});
    for (const auto& [face, is_training_image] : photo.faces) {
      const bool placed = face.location.has_value();
      const Box box = placed ? face.location->box : Box{};
      sheet.rows.push_back({path, name_of(face.verdict), face.person, face.likely_person,
                            number_if(!face.neighbors.empty(), face.match),
                            number_if(!face.face.empty(), face.residual), number_if(placed, box.x),
                            number_if(placed, box.y), number_if(placed, box.width),
                            number_if(placed, box.height), face.explanation.text()});
    }
  }
  return sheet;
}

std::vector<SortedCopy> sort_photos(std::span<const RecognizedPhoto> photos, const fs::path& folder,
                                    const Job& job) {
  const std::map<std::string, std::string> folders = folder_names(photos);
  // Inside a source, these copies would count as people. A folder with pictures is the user's.
  if (!folders.empty() && !holds_pictures(folder)) {
    create_folder(folder);
    write_file(folder / OutputRecord::kSortedMark, "");
  }
  std::vector<SortedCopy> copies;
  for (std::size_t i = 0; i < photos.size(); ++i) {
    job.report(Message::tr("Copying photos"),
               static_cast<double>(i) / static_cast<double>(photos.size()));
    std::set<std::string> people;
    for (const FaceInPhoto& face : photos[i].faces) people.insert(face.recognition.person);
    people.erase("");
    for (const std::string& person : people)
      copies.push_back(copy_into(folder / folders.at(person), photos[i].path, person));
  }
  return copies;
}

}  // namespace eigenface
