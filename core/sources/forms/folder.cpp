#include <algorithm>
#include <filesystem>
#include <functional>

#include "core/generator/label.h"
#include "core/images/codec.h"
#include "core/sources/forms/forms.h"
#include "core/sources/listing/listing.h"
#include "core/sources/listing/people.h"

namespace eigenface::forms {

Interpreter open_folder(const Opening& opening) {
  std::vector<listing::Entry> entries = listing::list_folder(opening.path, opening.job);
  FaceSet pictures;
  // A folder of nothing but exports was opened for their sake.
  if (!std::ranges::all_of(entries, &listing::Entry::is_export))
    listing::note_exports(std::erase_if(entries, std::mem_fn(&listing::Entry::is_export)),
                          pictures.notes);
  listing::exclude(entries, opening.options, pictures.notes);
  listing::read_entries(entries, opening.options.color, opening.job, pictures);
  if (may_hold_data(pictures)) {
    std::vector<DataFile> files;
    for (const SkippedFile& file : pictures.skipped) {
      const std::string path = (std::filesystem::path(opening.path) / file.path).string();
      const std::string start = read_signature(path);
      if (!start.empty() && is_data_file(start, path)) files.push_back({file.path, path});
    }
    if (std::optional<Interpreter> data = open_data_files(files, opening)) return std::move(*data);
  }
  return picture_collection(std::move(pictures), "", opening.path);
}

Interpreter picture_collection(FaceSet pictures, std::string zipped_folder, const std::string& path,
                               bool has_dos_names) {
  listing::require_pictures(pictures);
  const bool is_guessed = listing::drop_copies(pictures) || has_dos_names;
  return [pictures = std::move(pictures), folder = std::move(zipped_folder), is_guessed,
          has_dos_names, path](const SourceOptions& options, Questions& questions, const Job& job) {
    questions.options.insert({"labels", "person"});
    FaceSet faces = pictures;
    const std::vector<arrays::Array> files = label_files({path, options, job});
    listing::name_people(faces, folder, files.empty() ? options : SourceOptions{.labels = "none"},
                         questions);
    label_in_order(faces, files);
    questions.guessed |= is_guessed;
    if (has_dos_names) questions.options.insert("encoding");
    listing::note_odd_sizes(faces);
    if (generator::is_recorded_as_generated(faces, path)) generator::label_as_generated(faces);
    return faces;
  };
}

}  // namespace eigenface::forms
