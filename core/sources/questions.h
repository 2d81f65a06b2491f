#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/base/error.h"

namespace eigenface {

/// What a source leaves open, as its reader finds it. Options go by the names of their flags.
struct Questions {
  bool guessed = false;                  ///< Something was assumed that is worth a look.
  std::set<std::string> options{};       ///< Those that bear on this source.
  std::vector<std::string> variables{};  ///< What `variable` may be.
  std::vector<std::string> labels{};     ///< What `labels` may be.
};

/// A refusal that the user can lift with `option`.
struct NeedsChoice : Error {
  NeedsChoice(std::string name, const Error& error) : Error(error), option(std::move(name)) {}
  std::string option;
};

}  // namespace eigenface
