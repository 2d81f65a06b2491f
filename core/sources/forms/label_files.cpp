#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/unicode.h"
#include "core/sources/arrays/faces.h"
#include "core/sources/arrays/readers.h"
#include "core/sources/forms/forms.h"
#include "core/sources/listing/listing.h"
#include "core/sources/spreadsheet/number.h"
#include "core/sources/spreadsheet/rows.h"
#include "core/sources/words.h"

namespace eigenface::forms {
namespace {

using arrays::Array;
using arrays::ArrayFile;
using spreadsheet::Row;

/// Of a file's arrays or columns, the last that is called like labels, or else the last.
Array labels_in(const Opening& opening, const std::string& name) {
  std::optional<ArrayFile> file = read_binary_arrays(opening);
  std::vector<Array> found = (file ? *file : read_label_table(opening)).arrays;
  std::ranges::stable_partition(found, [](const Array& array) {
    return !is_label_name(array.name) || ascii_lower_case(array.name) == "id";
  });
  const bool has_paths = std::ranges::any_of(found, [](const Array& column) {
    const std::vector<std::string> words =
        words_of(column.texts.empty() ? "" : column.texts.back());
    return std::ranges::any_of(words,
                               [](const auto& word) { return is_one_of(word, kPictureEndings); });
  });
  Array labels = found.empty() ? Array{} : std::move(found.back());
  labels.stands_beside_paths = has_paths;
  labels.name = name;
  return labels;
}

/// What the names of faces and of their labels share: `train`, of `X_train` and `y_train`.
std::vector<std::string> shared_words(const std::string& stem) {
  constexpr std::string_view kDataWords[] = {"x",     "data", "image", "images",   "img",   "imgs",
                                             "faces", "face", "fea",   "features", "pixels"};
  std::vector<std::string> words = words_of(stem);
  std::erase_if(words, [&](const std::string& word) {
    return is_label_name(word) || is_one_of(word, kDataWords);
  });
  return words;
}

std::set<std::filesystem::path> label_files_beside(const std::filesystem::path& path) {
  constexpr std::string_view kEndings[] = {".npy", ".mat", ".csv", ".txt"};
  const std::vector<std::string> words = shared_words(arrays::stem_of(path.string()));
  std::set<std::filesystem::path> files;
  std::error_code failure;
  for (std::filesystem::directory_iterator item(path.parent_path() / ".", failure), end;
       !failure && item != end; item.increment(failure)) {
    const std::filesystem::path& file = item->path();
    const std::string stem = arrays::stem_of(file.string());
    std::error_code unreadable;
    if (is_one_of(file.extension().string(), kEndings) && file.filename() != path.filename() &&
        !listing::is_hidden(stem) && is_label_name(stem) && shared_words(stem) == words &&
        item->file_size(unreadable) <= limits::kTableBytes) {
      files.insert(file);
    }
  }
  return files;
}

}  // namespace

ArrayFile read_label_table(const Opening& opening) {
  const std::string& path = opening.path;
  spreadsheet::Text text =
      spreadsheet::read_text(path, opening.options.encoding, limits::kTableBytes);
  std::vector<Row> rows = spreadsheet::parse_rows(text, path);
  if (rows.size() == 1 && has_one_column(rows)) {
    // Emgu CV's face recogniser saves the count and then the names, each before a per cent sign.
    text.separator = rows[0].cells[0].ends_with('%') ? '%' : ' ';
    rows = spreadsheet::parse_rows(text, path);
  }
  if (rows.size() == 1) {
    const Row across = std::exchange(rows, {})[0];
    for (const std::string& cell : across.cells) rows.push_back({across.line, {cell}});
  }
  constexpr int kMostColumns = 16;
  ArrayFile file;
  for (int c = 0; c < std::min(rows[0].width(), kMostColumns); ++c) {
    Array column{rows[0].width() == 1 ? arrays::stem_of(path) : composed(rows[0].cell(c)),
                 {std::ssize(rows)}};
    for (const Row& row : rows) column.texts.push_back(spreadsheet::label_in(row.cell(c)));
    column.may_have_heading = true;
    file.arrays.push_back(std::move(column));
  }
  return file;
}

std::vector<Array> label_files(const Opening& opening) {
  const std::filesystem::path source = opening.path;
  std::vector<Array> files;
  for (const std::string& name : arrays::split_at_commas(opening.options.labels)) {
    for (const auto& path :
         {std::filesystem::path(name), source / name, source.parent_path() / name}) {
      if (!is_file(path)) continue;
      files.push_back(labels_in({path.string(), opening.options, opening.job}, name));
      break;
    }
  }
  return files;
}

void label_in_order(FaceSet& faces, const std::vector<Array>& files) {
  const auto trained = std::ranges::count(faces.images, false, &FaceImage::held_out);
  std::span<FaceImage> rest = faces.images;
  for (const Array& file : files) {
    if (rest.empty()) break;
    // A file that names the pictures too may be in any order.
    if (file.stands_beside_paths) {
      throw NeedsChoice("labels",
                        {ErrorKind::BadOption, file.name, Message::tr("It is a list of pictures."),
                         Message::tr("Open the list itself.")});
    }
    const bool is_for_rest = &file != files.data() || file.count() >= std::ssize(rest);
    const std::vector<std::string> people =
        arrays::labels_for(is_for_rest ? std::ssize(rest) : trained, file);
    for (std::size_t i = 0; i < people.size(); ++i) rest[i].person = people[i];
    rest = rest.subspan(people.size());
  }
}

void add_labels_beside(const Opening& opening, ArrayFile& file) {
  for (const std::filesystem::path& path : label_files_beside(opening.path)) {
    const std::string name = composed(path.filename().string());
    try {
      file.arrays.push_back(labels_in({path.string(), opening.options, opening.job}, name));
    } catch (const Error& error) {
      file.notes.push_back(Message::tr("“{0}” is left out: {1}").with(name, error.cause()));
    }
  }
}

}  // namespace eigenface::forms
