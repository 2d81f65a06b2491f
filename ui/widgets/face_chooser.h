#pragma once

#include <QWidget>
#include <functional>

#include "core/project/project.h"

namespace eigenface::ui {

/// Opens a grid of the set's images below a widget, with `current` marked. A click or Return on one
/// closes it, and gives `chosen` its position.
void choose_face(QWidget* below, const FaceSet& faces, int current,
                 const std::function<void(int image)>& chosen);

/// The names of its people, for a list to choose from.
QStringList people_in(const Project& project);

}  // namespace eigenface::ui
