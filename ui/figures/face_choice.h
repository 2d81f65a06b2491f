#pragma once

#include <QString>
#include <vector>

#include "ui/figures/basis/face_cloud.h"

namespace eigenface::ui {

/// The members that the text of `Field::Faces` names, each once and in its order; all of them if it
/// is empty. Throws `Error` (NotFound) for a part that names none.
std::vector<int> choose_members(const FaceCloud& cloud, const QString& text);

}  // namespace eigenface::ui
