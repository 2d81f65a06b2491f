#pragma once

#include <QString>
#include <optional>
#include <string>

#include "core/exchange/opening.h"
#include "ui/figures/figure_spec.h"

namespace eigenface::ui {

/// A source that gives these faces again, checked by opening it: the one that they came from, or
/// else the project's `file`. None if neither does.
std::optional<SourceRequest> source_of(const Project& project, const std::string& file,
                                       const Job& job = {});

enum class Paths { Whole, ForSharing };

/// The command for a POSIX shell that writes one figure of the project, or without a kind the usual
/// ones and their report. One for sharing shows no folder above the source, so it runs from there.
QString shell_command(const SourceRequest& source, const Project& project, const FigureSpec& spec,
                      Paths paths);

}  // namespace eigenface::ui
