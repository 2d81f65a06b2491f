#pragma once

#include <CLI/App.hpp>
#include <map>
#include <string>

#include "app/cli/command.h"

namespace eigenface::cli {

/// The commands of `eigenface`, and the options that all of them take.
class Program {
 public:
  Program();

  /// Parses the arguments and runs their command. Throws `CLI::ParseError` for bad usage.
  void execute(int count, const char* const* arguments, Job& job, Run& run);

  /// Such as "eigenface train", as far as the arguments were understood.
  std::string command_so_far() const;

 private:
  void add_common_options(CLI::App& parser);

  CLI::App parser_;
  std::map<const CLI::App*, Action> actions_;
  int threads_ = 0;
};

}  // namespace eigenface::cli
