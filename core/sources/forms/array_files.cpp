#include "core/sources/forms/forms.h"

#include <algorithm>
#include <filesystem>

#include "core/base/limits.h"
#include "core/base/unicode.h"
#include "core/images/codec.h"
#include "core/sources/arrays/faces.h"
#include "core/sources/arrays/readers.h"
#include "core/sources/listing/listing.h"
#include "core/sources/packed/archive_reader.h"
#include "core/sources/words.h"

namespace eigenface::forms {
namespace {

using arrays::Array;
using arrays::ArrayFile;

bool is_matlab(std::string_view start, const std::string& path) {
  // Version 4 has no mark, and "save -ascii" writes a table under the same ending.
  const bool has_ending = ascii_lower_case(path).ends_with(".mat");
  return start.find(" MAT-file") == std::string_view("MATLAB 5.0").size() ||
         (has_ending && (start.size() < 16 || start.find('\0') != std::string_view::npos));
}

/// By a file's first bytes, and by its name where those say nothing.
bool is_array_file(std::string_view start, const std::string& path) {
  const std::string name = ascii_lower_case(path);
  return is_matlab(start, path) || start.starts_with(arrays::kNpyMark) ||
         (arrays::kNpyMark.starts_with(start) && name.ends_with(".npy")) ||
         (packed::is_zip(start, path) && name.ends_with(".npz"));
}

/// Of an array file, a table of pixels or a file of labels. Nothing for any other file.
std::optional<ArrayFile> read_arrays(const Opening& opening) {
  const std::string& path = opening.path;
  if (std::optional<ArrayFile> file = read_binary_arrays(opening)) return file;
  if (is_true_archive(path)) return std::nullopt;
  const spreadsheet::Text start = spreadsheet::read_start_of_text(path, opening.options.encoding);
  if (arrays::fullest_row(start).numbers >= arrays::kLeastPixels) return read_pixel_table(opening);
  return is_label_name(arrays::stem_of(path)) ? std::optional(read_label_table(opening))
                                              : std::nullopt;
}

/// `path` is the source that the arrays came from.
Interpreter array_interpreter(ArrayFile file, const std::string& path) {
  return [held = std::make_shared<const ArrayFile>(std::move(file)), path](
             const SourceOptions& options, Questions& questions, const Job& job) {
    ArrayFile all = *held;
    for (Array& labels : label_files({path, options, job})) {
      if (std::ranges::count(all.arrays, labels.name, &Array::name) == 0)
        all.arrays.push_back(std::move(labels));
    }
    FaceSet faces = arrays::faces_in(all, options, questions, job);
    listing::exclude(faces.images, options, faces.notes);
    return faces;
  };
}

/// Each file's name without its ending, and without the folders that all of them are in.
std::string short_name(const DataFile& file, const std::vector<DataFile>& files) {
  std::size_t start = 0;
  for (std::size_t next = file.name.find('/') + 1; next > 0; next = file.name.find('/', next) + 1) {
    // They are in order, so the first and the last speak for all.
    const std::string folder = file.name.substr(0, next);
    if (files.front().name.starts_with(folder) && files.back().name.starts_with(folder))
      start = next;
  }
  return std::filesystem::path(file.name.substr(start)).replace_extension().generic_string();
}

void add_arrays(ArrayFile more, const std::string& prefix, ArrayFile& all) {
  for (Array& array : more.arrays) {
    if (!prefix.empty()) array.name = more.arrays.size() == 1 ? prefix : prefix + '/' + array.name;
    all.arrays.push_back(std::move(array));
  }
  all.notes.insert(all.notes.end(), more.notes.begin(), more.notes.end());
  if (more.obstacle) all.obstacle = more.obstacle;
}

}  // namespace

bool is_true_archive(const std::string& path) {
  return packed::is_archive(read_signature(path), path) &&
         !ascii_lower_case(path).ends_with(".xlsx");
}

std::optional<ArrayFile> read_binary_arrays(const Opening& opening) {
  const std::string &path = opening.path, start = read_signature(path);
  refuse_other_files(start, path);
  if (!is_array_file(start, path)) return std::nullopt;
  if (is_matlab(start, path)) return arrays::read_matlab(path, opening.job);
  if (packed::is_zip(start, path))
    return arrays::read_npz(path, opening.options.encoding, opening.job);
  return arrays::read_npy(path, opening.options.encoding);
}

ArrayFile read_pixel_table(const Opening& opening) {
  const auto text =
      spreadsheet::read_text(opening.path, opening.options.encoding, limits::kPixelTableBytes);
  return arrays::parse_pixel_table(text, opening.path, opening.job);
}

Interpreter open_arrays(ArrayFile file, const Opening& opening) {
  if (file.arrays.size() == 1) add_labels_beside(opening, file);
  return array_interpreter(std::move(file), opening.path);
}

bool is_data_file(std::string_view start, const std::string& name) {
  const std::string ending = ascii_lower_case(name.substr(name.rfind('.') + 1));
  return is_array_file(start, name) || packed::is_archive(start, name) ||
         std::ranges::count(source_suffixes(), ending) > 0;
}

std::optional<Interpreter> open_data_files(const std::vector<DataFile>& files,
                                           const Opening& opening) {
  if (files.size() > limits::kDataFiles) {
    throw Error(ErrorKind::TooLarge,
                Message::tr("It holds no pictures, and more than {0} files of data, the limit for "
                            "reading them together.")
                    .with(limits::kDataFiles),
                Message::tr("Open one of them."));
  }
  ArrayFile all{.is_many_files = files.size() > 1};
  std::vector<std::string> archives;
  for (const DataFile& file : files) {
    try {
      std::optional<ArrayFile> more = read_arrays({file.path, opening.options, opening.job});
      if (more) {
        add_arrays(std::move(*more), files.size() > 1 ? short_name(file, files) : "", all);
      } else if (is_true_archive(file.path)) {
        archives.push_back(file.path);
      }
    } catch (const NeedsChoice&) {
      throw;
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Unsupported) throw;
      all.obstacle = Error(error.kind(), Message::tr("{0}: {1}").with(file.name, error.cause()),
                           error.remedy());
    }
  }
  if (!all.arrays.empty()) return array_interpreter(std::move(all), opening.path);
  if (archives.size() == 1)
    return open_archive({archives[0], opening.options, opening.job, opening.depth});
  if (all.obstacle) throw Error(*all.obstacle);
  return std::nullopt;
}

}  // namespace eigenface::forms
