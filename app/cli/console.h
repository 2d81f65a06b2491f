#pragma once

#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/base/platform/process.h"
#include "core/base/time_left.h"

namespace eigenface::cli {

/// Standard error: warnings, errors and, on a terminal, a progress bar with the time left.
class Console {
 public:
  void show_progress(const Message& stage, double fraction);
  void clear_progress();

  /// Says each warning once.
  void warn(const std::string& warning);
  void warn(const std::vector<Message>& warnings);
  void report_error(const std::string& error, const std::vector<std::string>& further_lines = {});

  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  bool is_terminal_ = errors_go_to_terminal();
  TimeLeft time_left_;
  std::string bar_;  ///< As it is on the screen.
  std::vector<std::string> warnings_;
};

}  // namespace eigenface::cli
