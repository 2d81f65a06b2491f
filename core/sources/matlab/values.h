#pragma once

#include <memory>
#include <string>

#include "core/sources/arrays/array.h"

struct matvar_t;  // NOLINT(readability-identifier-naming): the library's name.

namespace eigenface::arrays {

/// Adds a variable that libmatio has read: a structure as one array for each field, named as in
/// `data.faces`. The arrays keep it alive.
void add_variable(const std::shared_ptr<matvar_t>& variable, ArrayFile& file);

}  // namespace eigenface::arrays
