#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/arguments/options.h"
#include "core/exchange/opening.h"
#include "core/live/capture.h"
#include "ui/figures/figure_spec.h"

namespace eigenface {

struct WebPageArguments {
  std::string path;
  std::string lecture;
  std::vector<std::string> people;  ///< To be in it though they were enrolled.
  bool everyone = false;
};

struct WindowArguments {
  SourceRequest request;
  int threads = 0;
  std::string language;
  std::optional<VideoSource> camera;
  ProtocolFlags protocol;
  std::string figures_folder;
  std::string report;
  bool force = false;
  ui::FigureSpec spec;  ///< Without a kind unless one figure is asked for.
  std::vector<std::string> outputs;
  WebPageArguments web_page;

  /// Then there is no window.
  bool writes_figures() const {
    return !figures_folder.empty() || !report.empty() || !spec.kind.isEmpty() ||
           !web_page.path.empty();
  }
};

/// Fills in `arguments`. Gives an exit code if that is all there is to do: help, or bad usage.
std::optional<int> parse_window_arguments(const std::vector<std::string>& words,
                                          WindowArguments& arguments);

}  // namespace eigenface
