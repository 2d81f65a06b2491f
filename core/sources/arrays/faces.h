#pragma once

#include <string>

#include "core/sources/arrays/array.h"
#include "core/sources/questions.h"
#include "core/sources/source.h"

namespace eigenface::arrays {

/// Finds the faces, their size, their people and any split among a file's arrays, as far as the
/// options leave those open. Throws an `Error` that carries `path`.
FaceSet faces_in(const ArrayFile& file, const std::string& path, const SourceOptions& options,
                 Questions& questions, const Job& job);

}  // namespace eigenface::arrays
