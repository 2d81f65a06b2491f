#pragma once

#include <filesystem>
#include <functional>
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

/// Undoes, when it ends, a change to the calling thread.
class ThreadSetting {
 public:
  explicit ThreadSetting(std::function<void()> undo = [] {}) : undo_(std::move(undo)) {}
  ~ThreadSetting() { undo_(); }
  ThreadSetting(const ThreadSetting&) = delete;
  ThreadSetting& operator=(const ThreadSetting&) = delete;

 private:
  std::function<void()> undo_;
};

/// C libraries take the system's text to be UTF-8.
[[nodiscard]] ThreadSetting use_utf8_locale();

/// A write past the file-size limit fails instead of ending the program.
[[nodiscard]] ThreadSetting survive_file_size_limit();

}  // namespace eigenface
