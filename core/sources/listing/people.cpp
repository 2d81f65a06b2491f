#include "core/sources/listing/people.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"

namespace eigenface::listing {
namespace {

/// The subfolder of `folder` that an image is in; empty if it lies directly in `folder`.
std::string subfolder_of(const FaceImage& image, const std::string& folder) {
  const std::size_t slash = image.name.find('/', folder.size());
  return slash == std::string::npos ? "" : image.name.substr(folder.size(), slash - folder.size());
}

void skip_strays(FaceSet& faces, const Message& reason, auto is_stray) {
  for (const FaceImage& image : faces.images) {
    if (is_stray(image)) faces.skipped.push_back({image.name, reason});
  }
  std::erase_if(faces.images, is_stray);
}

void name_by_subfolder(FaceSet& faces, const std::string& folder) {
  for (FaceImage& image : faces.images) image.person = subfolder_of(image, folder);
  const auto deeper = std::ranges::find_if(faces.images, [&](const FaceImage& image) {
    return !subfolder_of(image, folder + image.person + '/').empty();
  });
  if (deeper == faces.images.end()) return;
  faces.notes.push_back(Message::tr("{0} counts as the person “{1}”. If the folders within are the "
                                    "people, open {2} instead.")
                            .with(deeper->name, deeper->person, folder + deeper->person));
}

/// `own_name` is that of the one subfolder that holds them all, which may itself be a person.
void name_by_file(FaceSet& faces, const std::string& folder, const std::string& own_name) {
  std::map<std::string, int> counts;
  for (FaceImage& image : faces.images) {
    image.person = person_in_file_name(std::string_view{image.name}.substr(folder.size()));
    ++counts[image.person];
  }
  const auto repeated =
      std::ranges::count_if(counts, [](const auto& one) { return one.second > 1; });
  if (own_name.empty() ? counts.size() > 1 && repeated > 0 : repeated > 1) return;
  for (FaceImage& image : faces.images) image.person = own_name;
  faces.notes.push_back(
      own_name.empty()
          ? Message::tr("The file names do not tell people apart, so the faces are unlabelled. To "
                        "recognise them, give each person a folder.")
          : Message::tr("All the pictures are in one folder, so they count as one person, “{0}”.")
                .with(own_name));
}

}  // namespace

std::string person_in_file_name(std::string_view file_name) {
  const std::string_view stem = file_name.substr(0, file_name.find('.'));
  const bool bracketed = stem.ends_with(')');
  const std::string_view numbered = stem.substr(0, stem.size() - (bracketed ? 1 : 0));
  const std::string_view rest = numbered.substr(0, numbered.find_last_not_of("0123456789") + 1);
  const bool has_counter =
      rest.size() < numbered.size() &&
      (bracketed ? rest.ends_with('(') : rest.ends_with('_') || rest.ends_with('-'));
  const std::string_view person = has_counter ? trimmed(rest.substr(0, rest.size() - 1)) : "";
  return std::string(person.empty() ? stem : person);
}

void name_people(FaceSet& faces, const std::string& zipped_folder) {
  std::string folder = zipped_folder;
  std::string own_name;
  // Each turn steps into a wrapper folder. Where pictures and subfolders mix, the majority decides.
  for (;;) {
    const auto is_loose = [&](const FaceImage& image) {
      return subfolder_of(image, folder).empty();
    };
    if (2 * std::ranges::count_if(faces.images, is_loose) > faces.size()) {
      skip_strays(faces, Message::tr("It is in a subfolder, but most of the pictures are not."),
                  [&](const FaceImage& image) { return !is_loose(image); });
      return name_by_file(faces, folder, own_name);
    }
    skip_strays(faces, Message::tr("It is not in any person's folder."), is_loose);
    std::set<std::string> subfolders;
    for (const FaceImage& image : faces.images) subfolders.insert(subfolder_of(image, folder));
    if (subfolders.size() != 1) return name_by_subfolder(faces, folder);
    own_name = *subfolders.begin();
    folder += own_name + '/';
  }
}

}  // namespace eigenface::listing
