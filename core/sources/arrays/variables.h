#pragma once

#include <string>
#include <vector>

#include "core/sources/arrays/face_block.h"
#include "core/sources/questions.h"
#include "core/sources/source.h"

namespace eigenface::arrays {

/// The array of faces, followed by any that are held out. Throws an `Error`, without the file's
/// name, that lists the arrays if there is none or the choice is unclear.
std::vector<FaceBlock> choose_variables(const ArrayFile& file, const SourceOptions& options,
                                        Questions& questions);

/// "trainX,testX" gives both names.
std::vector<std::string> split_at_commas(const std::string& text);

}  // namespace eigenface::arrays
