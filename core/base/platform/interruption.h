#pragma once

#include <stop_token>

namespace eigenface {

/// From now on Ctrl-C or a request to end stops the token, so that work can remove its drafts. A
/// second one ends the program at once. Call it once.
std::stop_token catch_interruption();

/// Ends the program as the interruption would have, so that a shell's loop stops too.
[[noreturn]] void end_as_interrupted();

}  // namespace eigenface
