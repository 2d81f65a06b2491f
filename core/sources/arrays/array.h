#pragma once

// What MATLAB files, NumPy files and tables of pixels all come down to.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.h"

namespace eigenface::arrays {

/// Numbers of any type, left as the file has them: a copy in doubles could be eight times the size.
struct Numbers {
  using Reader = double (*)(const char* bytes, std::int64_t index);

  std::shared_ptr<const void> owner{};
  const char* bytes = nullptr;
  Reader read = nullptr;

  double operator[](std::int64_t index) const { return read(bytes, index); }
};

/// `kind` is NumPy's letter: b, u, i, f or c. Of a complex number it reads the real part. Null for
/// a type that does not exist.
Numbers::Reader number_reader(char kind, int size, bool is_big_endian = false);

/// It holds numbers, texts or further arrays.
struct Array {
  std::string name;
  std::vector<std::int64_t> shape{};
  bool by_columns = false;  ///< The first index runs fastest, as in MATLAB.
  Numbers numbers{};
  std::vector<std::string> texts{};
  std::vector<Array> cells{};        ///< Row by row, however the file has them.
  bool may_have_heading = false;     ///< The first text may be a column's heading.
  bool stands_beside_paths = false;  ///< Its file also names pictures.

  std::int64_t count() const;
  /// At most one of its lengths is above 1.
  bool is_vector() const;
};

/// "fea (400x1024)".
std::string described(const Array& array);

/// 12.0 gives "12", and what is not a number gives no label.
std::string number_as_label(double number);

struct ArrayFile {
  std::vector<Array> arrays{};
  std::vector<Message> notes{};
  /// Why some array could not be read. It is thrown if the others hold no faces.
  std::optional<Error> obstacle{};
  bool is_many_files = false;  ///< Each array is called after its file.
};

/// Throws an `Error` that carries `path` past the limit, or if the memory is lacking.
void check_array_bytes(double bytes, const std::string& path);

Error cut_short(const std::string& path);
Error pickled(const std::string& path);

}  // namespace eigenface::arrays
