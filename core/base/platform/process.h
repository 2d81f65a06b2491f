#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace eigenface {

/// Makes the program's text UTF-8 and a file-size limit an error like a full disk. Returns the
/// arguments as UTF-8. Call it first in `main`.
std::vector<std::string> start_program(int argc, char** argv);

/// The running program's file.
std::filesystem::path program_path();

/// Whether standard error is a terminal on which a line can be redrawn.
bool errors_go_to_terminal();

/// While the result is held, C libraries on this thread take the system's text to be UTF-8.
[[nodiscard]] std::shared_ptr<void> use_utf8_locale();

}  // namespace eigenface
