#pragma once

#include <optional>
#include <string>

#include "core/live/video_source.h"
#include "core/recognition/recipe.h"
#include "core/sources/source.h"

namespace eigenface {

struct WindowArguments {
  std::string source;
  RecipeOptions recipe;
  SourceOptions source_options;
  int threads = 0;
  std::string language;
  std::optional<VideoSource> camera;
};

/// Fills in `arguments`. Gives an exit code if that is all there is to do: help, or bad usage.
std::optional<int> parse_window_arguments(int argc, char** argv, WindowArguments& arguments);

}  // namespace eigenface
