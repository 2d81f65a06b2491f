#pragma once

#include <QWidget>
#include <functional>

#include "core/images/face_set.h"
#include "core/recognition/recipe.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

/// Under each is its person, or its file if all are one person's. With a `recipe`, they are shown
/// as it prepares them.
Thumbnails thumbnails_of(std::vector<FaceImage> images, const std::optional<Recipe>& recipe = {});

/// Opens a grid of the set's images below a widget, with `current` marked. A click or Return on one
/// closes it, and gives `chosen` its position.
void choose_face(QWidget* below, const FaceSet& faces, int current,
                 const std::function<void(int image)>& chosen);

}  // namespace eigenface::ui
