#pragma once

// From a file to its arrays. Each reader throws an `Error` that names the file.

#include <string>
#include <string_view>

#include "core/base/job.h"
#include "core/sources/arrays/array.h"
#include "core/sources/spreadsheet/text.h"

namespace eigenface::arrays {

inline constexpr std::string_view kNpyMark = "\x93NUMPY";

ArrayFile read_matlab(const std::string& path, const Job& job);
/// `encoding` is that of byte strings, which state none.
ArrayFile read_npy(const std::string& path, const std::string& encoding);
ArrayFile read_npz(const std::string& path, const std::string& encoding, const Job& job);
/// The array takes over `bytes`.
Array parse_npy(std::string bytes, const std::string& name, const std::string& path,
                const std::string& encoding = {});

/// So many numbers in a row are taken for a picture rather than for measurements.
inline constexpr int kLeastPixels = 64;

/// The row with the most numbers, among a table's first.
struct FullestRow {
  int numbers = 0;
  std::vector<std::string> texts{};  ///< Its other cells.
  char separator = ',';
};
FullestRow fullest_row(const spreadsheet::Text& text);

/// One array of pixels, called as the file is, and one of texts for each other column.
ArrayFile parse_pixel_table(const spreadsheet::Text& text, const std::string& path,
                            const Job& job = {});

/// A file's name without its folder and extension, as text.
std::string stem_of(const std::string& path);

}  // namespace eigenface::arrays
