#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/scratch_folder.h"

namespace eigenface::test {

using Words = std::vector<std::string>;

struct Ended {
  int code = 0;  ///< As a shell gives it: 128 plus the signal, if one ended the program.
  std::string out;
  std::string err;
};

/// A running program whose working folder and data folder are both `folder`.
class Process {
 public:
  /// Standard error goes to `terminal` instead, if one is given.
  Process(Words command, const std::filesystem::path& folder, const std::string& terminal = {});

  void send(int signal) const;
  Ended wait() const;

 private:
  ScratchFolder outputs_;
  pid_t id_ = 0;
};

}  // namespace eigenface::test
