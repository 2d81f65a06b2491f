#include "core/sources/matlab/values.h"

#include <matio.h>

#include <algorithm>
#include <functional>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

namespace eigenface::arrays {
namespace {

Array shape_of(const matvar_t& value, const std::string& name) {
  Array array{name, {}, true};
  if (value.dims) array.shape.assign(value.dims, value.dims + value.rank);
  return array;
}

/// Whether libmatio has really read `size` bytes for each element.
bool is_complete(const matvar_t& value, double size) {
  for (int axis = 0; value.dims && axis < value.rank; ++axis) {
    size *= static_cast<double>(value.dims[axis]);
  }
  return value.data && value.dims && size > 0 && size <= static_cast<double>(value.nbytes);
}

char kind_of(matio_classes type) {
  if (type == MAT_C_DOUBLE || type == MAT_C_SINGLE) return 'f';
  if (type < MAT_C_INT8 || type > MAT_C_UINT64) return '?';
  return (type - MAT_C_INT8) % 2 == 0 ? 'i' : 'u';
}

/// A matrix of characters has a text in each row, filled up with spaces.
std::vector<std::string> rows_of_text(const matvar_t& value, const Array& shape) {
  const std::string all = to_utf8({static_cast<const char*>(value.data), value.nbytes},
                                  value.data_size == 2 ? "UTF-16LE" : "");
  std::vector<std::string> rows(std::min<std::int64_t>(shape.shape[0], limits::kSourceEntries));
  std::int64_t letter = -1;
  for (const char byte : all) {
    if ((byte & 0xC0) != 0x80) ++letter;
    if (byte != '\0') rows[letter % rows.size()] += byte;
  }
  for (std::string& row : rows) row = composed(trimmed(row));
  return rows;
}

struct VariableReader {
  std::shared_ptr<matvar_t> owner;

  void add(matvar_t* value, const std::string& name, int depth, std::vector<Array>& arrays) const {
    if (!value || depth > limits::kCellDepth) return;
    if (value->class_type != MAT_C_STRUCT) {
      arrays.push_back(array_of(value, name, depth));
      return;
    }
    const unsigned fields = Mat_VarGetNumberOfFields(value);
    char* const* names = Mat_VarGetStructFieldnames(value);
    if (!names || !is_complete(*value, static_cast<double>(fields * sizeof(void*)))) return;
    for (unsigned field = 0; field < fields; ++field) {
      const std::string path = name + '.' + composed(names[field] ? names[field] : "");
      const auto element = [&](std::int64_t i) {
        return Mat_VarGetStructFieldByIndex(value, field, i);
      };
      if (shape_of(*value, path).count() == 1) {
        add(element(0), path, depth + 1, arrays);
      } else {
        arrays.push_back(with_cells(shape_of(*value, path), element, depth));
      }
    }
  }

  /// What it cannot use, such as a sparse matrix or an object, comes with a shape alone.
  Array array_of(matvar_t* value, const std::string& name, int depth) const {
    if (!value || depth > limits::kCellDepth) return {name, {0}};
    Array array = shape_of(*value, name);
    if (value->class_type == MAT_C_CELL && is_complete(*value, sizeof(void*))) {
      const auto cell = [&](std::int64_t i) {
        matvar_t* found = Mat_VarGetCell(value, static_cast<int>(i));
        if (!found) throw cut_short("");  // Even an empty cell is there.
        return found;
      };
      return with_cells(std::move(array), cell, depth);
    }
    if (value->class_type == MAT_C_CHAR && value->rank > 0 && is_complete(*value, 1)) {
      array.texts = rows_of_text(*value, array);
      array.shape = {std::ssize(array.texts)};
      return array;
    }
    const auto size = static_cast<int>(Mat_SizeOfClass(value->class_type));
    const Numbers::Reader reader = number_reader(kind_of(value->class_type), size);
    if (!reader || !is_complete(*value, size)) return array;
    const void* real =
        value->isComplex ? static_cast<const mat_complex_split_t*>(value->data)->Re : value->data;
    if (real) array.numbers = {owner, static_cast<const char*>(real), reader};
    return array;
  }

  Array with_cells(Array array, const std::function<matvar_t*(std::int64_t)>& cell,
                   int depth) const {
    const std::int64_t rows = array.shape.empty() ? 1 : array.shape[0];
    for (std::int64_t row = 0; row < rows; ++row) {
      for (std::int64_t at = row; at < array.count(); at += rows) {
        array.cells.push_back(array_of(cell(at), array.name, depth + 1));
      }
    }
    // Cells of one word or number each are labels, and an empty one is a face without.
    const auto is_single = [](const Array& one) {
      return one.count() == 0 || (one.count() == 1 && (one.numbers.read || !one.texts.empty()));
    };
    if (!std::ranges::all_of(array.cells, is_single)) return array;
    for (const Array& one : array.cells) {
      const std::string number = one.numbers.read ? number_as_label(one.numbers[0]) : "";
      array.texts.push_back(one.texts.empty() ? number : one.texts[0]);
    }
    array.cells.clear();
    return array;
  }
};

}  // namespace

void add_variable(const std::shared_ptr<matvar_t>& variable, ArrayFile& file) {
  VariableReader{variable}.add(variable.get(), composed(variable->name), 0, file.arrays);
}

}  // namespace eigenface::arrays
