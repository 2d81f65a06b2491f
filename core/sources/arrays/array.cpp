#include "core/sources/arrays/array.h"

#include <fmt/ranges.h>

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <functional>
#include <numeric>
#include <utility>

#include "core/base/limits.h"
#include "core/base/platform/memory_size.h"
#include "core/base/unicode.h"
#include "core/images/codec.h"
#include "core/sources/arrays/readers.h"

namespace eigenface::arrays {
namespace {

static_assert(std::endian::native == std::endian::little, "Files are read in this byte order.");

template <typename T, int Parts, bool IsBigEndian>
double read_stored(const char* bytes, std::int64_t index) {
  std::array<char, sizeof(T)> raw{};
  std::memcpy(raw.data(), bytes + index * Parts * sizeof(T), sizeof(T));
  if (IsBigEndian) std::ranges::reverse(raw);
  return static_cast<double>(std::bit_cast<T>(raw));
}

template <int Parts, typename... Types>
Numbers::Reader reader_among(int size, bool is_big_endian) {
  for (const auto& [type_size, reader] :
       {std::pair(Parts * sizeof(Types), is_big_endian ? &read_stored<Types, Parts, true>
                                                       : &read_stored<Types, Parts, false>)...}) {
    if (std::cmp_equal(type_size, size)) return reader;
  }
  return nullptr;
}

}  // namespace

Numbers::Reader number_reader(char kind, int size, bool is_big_endian) {
  using std::int8_t, std::int16_t, std::int32_t, std::int64_t;
  using std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t;
  switch (kind) {
    case 'b':
    case 'u':
      return reader_among<1, uint8_t, uint16_t, uint32_t, uint64_t>(size, is_big_endian);
    case 'i':
      return reader_among<1, int8_t, int16_t, int32_t, int64_t>(size, is_big_endian);
    case 'f':
      return reader_among<1, Eigen::half, float, double, long double>(size, is_big_endian);
    case 'c':
      return reader_among<2, float, double, long double>(size, is_big_endian);
    default:
      return nullptr;
  }
}

std::int64_t Array::count() const {
  if (std::ranges::count(shape, 0) > 0) return 0;
  return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies{});
}

bool Array::is_vector() const {
  return std::ranges::count_if(shape, [](std::int64_t length) { return length > 1; }) <= 1;
}

std::string described(const Array& array) {
  return fmt::format(
      "{} ({})", array.name,
      fmt::join(array.shape.empty() ? std::vector<std::int64_t>{1} : array.shape, "x"));
}

std::string number_as_label(double number) {
  return std::isfinite(number) ? fmt::format("{:.15g}", number) : "";
}

void check_array_bytes(double bytes, const std::string& path) {
  if (bytes > static_cast<double>(limits::kArrayBytes)) {
    throw Error(ErrorKind::TooLarge, path,
                Message::tr("Its arrays take more than {0} GiB, the limit.")
                    .with(limits::kArrayBytes / (1024 * limits::kMebibyte)),
                Message::tr("Save fewer faces, or save them as 8-bit numbers."));
  }
  if (!fits_in_memory(bytes)) throw OutOfMemory(path);
}

Error cut_short(const std::string& path) {
  return {ErrorKind::Damaged, path, Message::tr("The array file is cut short or damaged."),
          Message::tr("Copy or download it again.")};
}

Error pickled(const std::string& path) {
  return {ErrorKind::Unsupported, path,
          Message::tr("It holds pickled Python objects, which are never opened, since that can "
                      "run any code."),
          Message::tr("If you trust it, load it in Python and save plain arrays: "
                      "numpy.savez('faces.npz', faces=faces, labels=labels).")};
}

std::string stem_of(const std::string& path) {
  return composed(std::filesystem::path(path).stem().string());
}

}  // namespace eigenface::arrays
