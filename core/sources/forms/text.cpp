#include <algorithm>
#include <filesystem>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/sources/arrays/readers.h"
#include "core/sources/forms/forms.h"
#include "core/sources/listing/list_paths.h"
#include "core/sources/listing/listing.h"

namespace eigenface::forms {
namespace {

/// A list may have numbers beside its paths, and a table of pixels the name of each face's file.
bool holds_pixels(const arrays::FullestRow& row, const std::filesystem::path& path) {
  if (row.numbers < arrays::kLeastPixels) {
    return row.numbers > 1 && std::ranges::none_of(row.texts, listing::looks_like_path);
  }
  constexpr int kMostLandmarks = 250;
  const auto names_file = [&](const std::string& text) {
    return is_file(path.parent_path() / text);
  };
  return row.numbers > kMostLandmarks || std::ranges::none_of(row.texts, names_file);
}

Interpreter open_list(const Opening& opening) {
  auto text = spreadsheet::read_text(opening.path, opening.options.encoding, limits::kTableBytes);
  return [text = std::move(text), path = opening.path](const SourceOptions& options,
                                                       Questions& questions, const Job& job) {
    questions.options.insert("person");
    FaceSet faces;
    auto entries = listing::list_lines(text, path, options, questions, faces.notes);
    listing::exclude(entries, options, faces.notes);
    listing::read_entries(entries, options.color, job, faces);
    listing::require_pictures(faces);
    listing::note_odd_sizes(faces);
    return faces;
  };
}

/// With few columns it holds faces only if each column plainly is one.
Interpreter open_narrow_table(const Opening& opening) try {
  Interpreter interpret = open_arrays(read_pixel_table(opening), opening);
  Questions questions;
  interpret({.labels = "none", .image_size = opening.options.image_size}, questions, opening.job);
  return interpret;
} catch (const Error& error) {
  if (opening.options.image_size || error.kind() == ErrorKind::Damaged) throw;
  return open_list(opening);
}

}  // namespace

Interpreter open_text(const Opening& opening) {
  const arrays::FullestRow row =
      arrays::fullest_row(spreadsheet::read_start_of_text(opening.path, opening.options.encoding));
  if (!holds_pixels(row, opening.path)) return open_list(opening);
  return row.numbers < arrays::kLeastPixels ? open_narrow_table(opening)
                                            : open_arrays(read_pixel_table(opening), opening);
}

}  // namespace eigenface::forms
