#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "core/base/limits.h"
#include "core/base/number_list.h"
#include "core/base/unicode.h"
#include "core/sources/arrays/flattening.h"
#include "core/sources/arrays/readers.h"
#include "core/sources/listing/listing.h"
#include "core/sources/spreadsheet/number.h"
#include "core/sources/spreadsheet/rows.h"
#include "core/sources/spreadsheet/splitter.h"
#include "core/sources/words.h"

namespace eigenface::arrays {
namespace {

using spreadsheet::Splitter;

constexpr float kMissingPixel = std::numeric_limits<float>::quiet_NaN();

/// No pixel is in the thousands, so "1,000" has a decimal comma.
std::optional<float> pixel_in(std::string_view cell) {
  if (const std::optional<float> plain = as_number<float>(cell)) return plain;
  const spreadsheet::Readings readings = spreadsheet::read_number(cell);
  const std::optional<double> number =
      readings.with_comma ? readings.with_comma : readings.with_point;
  if (!number || std::abs(*number) > std::numeric_limits<float>::max()) return std::nullopt;
  return static_cast<float>(*number);
}

/// Appends the pixels of a cell such as "47 47 65" or "[47, 47, 65]", and says whether it is one.
bool append_packed(std::string_view cell, std::vector<float>& pixels) {
  constexpr int kLeastPacked = 16;
  const auto is_gap = [](char c) {
    return c <= ' ' || c == ',' || c == ';' || c == '[' || c == ']';
  };
  int count = 0;
  for (const char *at = cell.data(), *end = at + cell.size();; ++count) {
    at = std::find_if_not(at, end, is_gap);
    if (at == end) return count >= kLeastPacked;
    const auto [stop, fault] = std::from_chars(at, end, pixels.emplace_back());
    if (fault != std::errc() || (stop != end && !is_gap(*stop))) return false;
    at = stop;
  }
}

int count_packed(std::string_view cell) {
  std::vector<float> pixels;
  return append_packed(cell, pixels) ? static_cast<int>(pixels.size()) : 0;
}

int count_numbers(std::string_view cell) { return pixel_in(cell) ? 1 : count_packed(cell); }

int count_numbers(const Splitter& row) {
  int count = 0;
  for (const std::string_view cell : row.cells()) count += count_numbers(cell);
  return count;
}

FullestRow fullest_row_with(const spreadsheet::Text& text, char separator) {
  constexpr int kSampledRows = 20;
  FullestRow fullest{.separator = separator};
  Splitter row(text, separator);
  for (int r = 0; r < kSampledRows && row.next(); ++r) {
    const int numbers = row.width() > 1 || separator == ' ' ? count_numbers(row) : 0;
    if (numbers <= fullest.numbers) continue;
    fullest = {numbers, {}, separator};
    for (const std::string_view cell : row.cells()) {
      if (!cell.empty() && count_numbers(cell) == 0) fullest.texts.emplace_back(cell);
    }
  }
  return fullest;
}

/// The headings 0, 1, 2 that pandas gives to columns without names.
bool counts_columns(const Splitter& row) {
  constexpr std::size_t kLeastCounted = 8;
  std::vector<float> numbers;
  for (const std::string_view cell : row.cells()) {
    if (const std::optional<float> number = pixel_in(cell)) numbers.push_back(*number);
  }
  const auto is_no_step = [](float a, float b) { return b != a + 1; };
  return numbers.size() >= kLeastCounted && numbers[0] <= 1 &&
         std::ranges::adjacent_find(numbers, is_no_step) == numbers.end();
}

class PixelTableReader {
 public:
  PixelTableReader(const spreadsheet::Text& text, std::string path)
      : path_(std::move(path)),
        fullest_(fullest_row(text)),
        row_(text, fullest_.separator),
        lines_(text.sheet ? text.sheet->back().line
                          : static_cast<double>(std::ranges::count(text.lines, '\n'))) {}

  ArrayFile read(const Job& job) {
    if (!find_first_row()) throw no_rows();
    assign_columns();
    do {
      job.report(Message::tr("Reading pixels"), row_.line() / lines_);
      if (!is_remark()) read_row();
    } while (row_.next());
    row_.check_ending(path_);
    if (rows_ == 0) throw no_rows();
    drop_empty_columns();

    const auto pixels = std::make_shared<const std::vector<float>>(std::move(pixels_));
    const Numbers numbers{pixels, reinterpret_cast<const char*>(pixels->data()),
                          number_reader('f', sizeof(float))};
    ArrayFile file{{{stem_of(path_), shape(), false, numbers}}, std::move(notes_)};
    for (auto& [position, column] : others_) {
      column.shape = {rows_};
      file.arrays.push_back(std::move(column));
    }
    return file;
  }

 private:
  Error no_rows() const {
    row_.check_ending(path_);
    return {ErrorKind::TooFewImages, path_, Message::tr("It holds no pictures.")};
  }

  /// Passes over titles, and keeps the first of the widest rows among them as the header.
  bool find_first_row() {
    while (row_.next()) {
      spreadsheet::check_width(row_.width(), limits::kPixelColumns, path_);
      if (2 * count_numbers(row_) > fullest_.numbers && !counts_columns(row_)) return true;
      if (row_.width() >= std::ssize(header_))
        header_.assign(row_.cells().begin(), row_.cells().end());
    }
    return false;
  }

  /// Pixels are all in one cell, or else in every column that has neither text nor a word alone
  /// for its heading.
  void assign_columns() {
    const auto cells = row_.cells();
    // R leaves the heading of its row names out.
    if (std::ssize(header_) + 1 == row_.width()) header_.insert(header_.begin(), "");
    if (std::ssize(header_) < row_.width() || std::ssize(header_) > row_.written_width())
      header_.clear();
    width_ = std::max<int>(row_.width(), std::ssize(header_));
    const bool is_numbered = 2 * std::ranges::count_if(header_, has_digit) > width_;
    const auto packed = std::ranges::max_element(cells, {}, count_packed);
    if (count_packed(*packed) > 0) packed_column_ = static_cast<int>(packed - cells.begin());
    const std::vector<int> texts = lead_of_texts();
    for (int c = 0; c < width_; ++c) {
      const std::string heading = header_.empty() ? "" : composed(header_[c]);
      const bool is_other = packed_column_ ? c != packed_column_
                                           : texts[c] > 0 || (is_numbered && !has_digit(heading));
      if (is_other)
        others_.emplace_back(c, Array{heading.empty() ? std::to_string(c + 1) : heading});
    }
  }

  /// For each column, above 0 if over a third of its first cells are text. No one cell decides.
  std::vector<int> lead_of_texts() const {
    constexpr int kSampledRows = 9;
    std::vector<int> leads(width_);
    Splitter row = row_;
    for (int r = 0; r < kSampledRows && (r == 0 || row.next()); ++r) {
      if (2 * count_numbers(row) <= fullest_.numbers) continue;
      for (int c = 0; c < std::min(width_, row.width()); ++c) {
        const std::string_view text = row.cells()[c];
        if (!spreadsheet::is_missing(text)) leads[c] += pixel_in(text) ? -1 : 2;
      }
    }
    return leads;
  }

  /// A face may be written as its own rows, with a blank line or a mark after it.
  std::vector<std::int64_t> shape() const {
    constexpr std::int64_t kShortestSide = 8;
    if (runs_.size() < 2 || !others_.empty()) return {rows_, row_pixels_};
    const std::int64_t height = runs_[runs_.size() / 2].second;
    const auto is_whole = [&](const auto& run) { return run.second == height; };
    if (height < kShortestSide || !has_face_shape(height, row_pixels_) ||
        2 * std::ranges::count_if(runs_, is_whole) <= std::ssize(runs_))
      return {rows_, row_pixels_};
    const auto odd = std::ranges::find_if_not(runs_, is_whole);
    if (odd == runs_.end()) return {std::ssize(runs_), height, row_pixels_};
    throw Error(ErrorKind::Damaged, path_,
                Message::tr("The face from line {0} on has {1} rows, but most have {2}.")
                    .with(odd->first, odd->second, height),
                Message::tr("If the file was cut short, copy or download it again."));
  }

  std::string_view cell(int column) const {
    return column < row_.width() ? row_.cells()[column] : "";
  }

  bool is_remark() {
    const auto cells = row_.cells();
    const auto has_numbers = [](std::string_view one) { return count_numbers(one) > 0; };
    const bool is_comment = cells[0].starts_with('#') && !spreadsheet::is_missing(cells[0]);
    if (is_comment || std::ranges::equal(cells, header_)) return true;
    if (std::ranges::none_of(cells, has_numbers)) {
      if (remarks_++ == 0) {
        notes_.push_back(
            Message::tr("Lines without pixels are left out, such as line {0}.").with(row_.line()));
      }
      return true;
    }
    std::vector<spreadsheet::Row> start{
        {row_.line(), {std::string(*std::ranges::find_if_not(cells, &std::string_view::empty))}}};
    std::vector<Message> said;
    spreadsheet::drop_summaries(start, said);
    if (start.empty()) notes_.insert(notes_.end(), said.begin(), said.end());
    return start.empty();
  }

  void read_row() {
    listing::check_entry_count(rows_ + 1, path_);
    if (runs_.empty() || runs_.back().first + runs_.back().second != row_.line())
      runs_.emplace_back(row_.line(), 0);
    ++runs_.back().second;
    const std::int64_t before = std::ssize(pixels_);
    auto other = others_.begin();
    for (int c = 0; c < std::max(width_, row_.width()); ++c) {
      if (other != others_.end() && other->first == c) {
        (other++)->second.texts.push_back(spreadsheet::label_in(cell(c)));
      } else if (c == packed_column_) {
        if (!append_packed(cell(c), pixels_)) pixels_.resize(before);
      } else if (c < row_.written_width()) {
        pixels_.push_back(checked_pixel(c));
      }
    }
    const std::int64_t count = std::ssize(pixels_) - before;
    if (rows_++ == 0) row_pixels_ = count;
    if (count == row_pixels_) return;
    throw Error(ErrorKind::Damaged, path_,
                Message::tr("Line {0} has {1} numbers, but line {2} has {3}.")
                    .with(row_.line(), count, runs_[0].first, row_pixels_),
                Message::tr("If the file was cut short, copy or download it again."));
  }

  void drop_empty_columns() {
    std::vector<bool> is_empty(row_pixels_);
    for (std::int64_t c = 0; c < row_pixels_; ++c) {
      std::int64_t r = 0;
      while (r < rows_ && std::isnan(pixels_[r * row_pixels_ + c])) ++r;
      is_empty[c] = r == rows_;
    }
    const auto count = std::ranges::count(is_empty, true);
    if (count == 0) return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < pixels_.size(); ++i) {
      if (!is_empty[i % row_pixels_]) pixels_[kept++] = pixels_[i];
    }
    pixels_.resize(kept);
    row_pixels_ -= count;
  }

  float checked_pixel(int column) const {
    if (const std::optional<float> pixel = pixel_in(cell(column))) return *pixel;
    if (spreadsheet::is_missing(cell(column))) return kMissingPixel;
    throw Error(ErrorKind::Damaged, path_,
                Message::tr("Line {0} has “{1}” among the numbers of column “{2}”.")
                    .with(row_.line(), std::string(cell(column)), column + 1),
                Message::tr("Correct it, or leave the cell empty."));
  }

  std::string path_;
  FullestRow fullest_;
  Splitter row_;
  double lines_;
  std::vector<std::string> header_;
  int width_ = 0;
  std::optional<int> packed_column_;
  std::vector<std::pair<int, Array>> others_;  ///< With their positions, in order.
  std::vector<float> pixels_;
  std::int64_t rows_ = 0;
  std::int64_t row_pixels_ = 0;
  std::vector<std::pair<int, int>> runs_;  ///< Of rows with nothing between: first line, length.
  int remarks_ = 0;
  std::vector<Message> notes_;
};

}  // namespace

FullestRow fullest_row(const spreadsheet::Text& text) {
  const FullestRow separated = fullest_row_with(text, text.separator);
  if (separated.numbers >= kLeastPixels) return separated;
  const FullestRow spaced = fullest_row_with(text, ' ');
  return separated.numbers == 0 || spaced.numbers >= kLeastPixels ? spaced : separated;
}

ArrayFile parse_pixel_table(const spreadsheet::Text& text, const std::string& path,
                            const Job& job) {
  return PixelTableReader(text, path).read(job);
}

}  // namespace eigenface::arrays
