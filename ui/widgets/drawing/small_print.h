#pragma once

#include <QString>

#include "core/images/face_set.h"
#include "core/recognition/recipe.h"

namespace eigenface::ui {

/// The last part of the set's source, such as "att". Empty if it has none.
QString set_name(const FaceSet& faces);

/// What lets a saved figure stand by itself: a line with the set, the recipe, k and any `setting`,
/// then the set's credit.
QString small_print(const FaceSet& faces, const Recipe& recipe, const QString& setting = {});

}  // namespace eigenface::ui
