#pragma once

#include <stop_token>
#include <thread>

namespace eigenface::cli {

/// Turns Ctrl-C or SIGTERM into a stop request, so that work can remove its drafts. A second signal
/// ends the program at once. Make only one.
class Interruption {
 public:
  Interruption();
  ~Interruption();

  std::stop_token token() const { return stop_.get_token(); }
  /// Ends the program by the signal that came, so that a shell's loop stops too.
  [[noreturn]] void end_program() const;

 private:
  std::stop_source stop_;
  std::jthread listener_;
};

}  // namespace eigenface::cli
