#include "app/cli/console.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include "app/cli/layout.h"

namespace eigenface::cli {

constexpr const char* kEraseLine = "\r\x1b[K";

void Console::show_progress(const Message& stage, double fraction) {
  if (!is_terminal_) return;
  constexpr int kWidth = 24;
  const double done = std::clamp(fraction, 0.0, 1.0);
  const Message left = time_left_.update(stage, done);
  const std::string ending = left.empty() ? "" : ", " + left.text();
  // A line of 80 columns or more would wrap, and could not be erased.
  const int room = 46 - static_cast<int>(ending.size());
  const std::string bar =
      fmt::format("[{:<{}}] {:3.0f}% {:.{}}{}", std::string(std::lround(done * kWidth), '#'),
                  kWidth, 100 * done, printable(stage.text()), room, ending);
  if (bar == bar_) return;
  bar_ = bar;
  std::cerr << kEraseLine + bar;
}

void Console::clear_progress() {
  if (!bar_.empty()) std::cerr << kEraseLine;
  bar_.clear();
}

void Console::warn(const std::string& warning) {
  if (std::ranges::find(warnings_, warning) != warnings_.end()) return;
  warnings_.push_back(warning);
  clear_progress();
  std::cerr << "note: " + printable(warning) + '\n';
}

void Console::warn(const std::vector<Message>& warnings) {
  for (const Message& warning : warnings) warn(warning.text());
}

void Console::report_error(const std::string& error,
                           const std::vector<std::string>& further_lines) {
  clear_progress();
  std::cerr << "error: " + printable(error) + '\n';
  for (const std::string& line : further_lines) std::cerr << "  " + printable(line) + '\n';
}

}  // namespace eigenface::cli
