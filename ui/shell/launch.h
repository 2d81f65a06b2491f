#pragma once

#include <QString>
#include <functional>

#include "core/live/capture.h"
#include "core/recognition/recipe.h"
#include "core/sources/source.h"

namespace eigenface::ui {

class MainWindow;

/// Opens what the window starts on. Without a `source` that is the last project, else the AT&T
/// faces if they are downloaded, else the built-in ones. Those two come with the Start page.
void launch(MainWindow& window, const QString& source = {}, const RecipeOptions& recipe = {},
            const SourceOptions& options = {}, bool names_preset = false);

/// Acts once, when the faces that are being opened are there.
void when_opened(MainWindow& window, const std::function<void()>& act);
/// Then goes to live recognition.
void watch_when_opened(MainWindow& window, const VideoSource& source);

}  // namespace eigenface::ui
