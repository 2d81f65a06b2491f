#include <algorithm>
#include <filesystem>

#include "core/generator/generator.h"
#include "core/images/codec.h"
#include "core/output/record.h"
#include "core/sources/forms/forms.h"
#include "core/sources/listing/listing.h"
#include "core/sources/listing/people.h"

namespace eigenface::forms {

Interpreter open_folder(const Opening& opening) {
  std::vector<listing::Entry> entries = listing::list_folder(opening.path, opening.job);
  Collection found;
  FaceSet& pictures = found.pictures;
  const auto is_export = [](const listing::Entry& entry) { return is_exporter(entry.writer); };
  // A folder of nothing but exports was opened for their sake.
  if (!std::ranges::all_of(entries, is_export))
    listing::note_exports(std::erase_if(entries, is_export), pictures.notes);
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
  for (const listing::Entry& entry : entries) {
    if (entry.writer.starts_with(kGenerator)) found.generated.insert(entry.name);
  }
  return open_collection(std::move(found), opening.path);
}

Interpreter open_collection(Collection found, const std::string& path) {
  listing::require_pictures(found.pictures);
  const bool had_copies = listing::drop_copies(found.pictures);
  return [held = std::move(found), had_copies, path](const SourceOptions& options,
                                                     Questions& questions, const Job& job) {
    questions.options.insert({"labels", "person"});
    FaceSet faces = held.pictures;
    const std::vector<arrays::Array> files = label_files({path, options, job});
    listing::name_people(faces, held.zipped_folder,
                         files.empty() ? options : SourceOptions{.labels = "none"}, questions);
    label_in_order(faces, files);
    questions.guessed |= had_copies || held.has_dos_names;
    if (held.has_dos_names) questions.options.insert("encoding");
    listing::note_odd_sizes(faces);
    const auto is_drawn = [&](const FaceImage& image) {
      return held.generated.contains(image.name);
    };
    if (std::ranges::all_of(faces.images, is_drawn)) label_as_generated(faces);
    return faces;
  };
}

}  // namespace eigenface::forms
