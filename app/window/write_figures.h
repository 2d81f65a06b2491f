#pragma once

#include "app/window/window_arguments.h"

namespace eigenface {

/// Does `--figure`, `--web-page`, or `--export-figures` and `--report`, says where they went, and
/// gives the exit code.
int write_figures(const WindowArguments& arguments);

/// Does `--web-page` for this untrained project, having said whose faces the page will hold.
void write_web_page(const WindowArguments& arguments, const Project& project, const Job& job);

}  // namespace eigenface
