#pragma once

// The options that both programs take.

#include <optional>

#include "app/arguments/parser.h"
#include "core/evaluation/settings.h"
#include "core/sources/source.h"

namespace eigenface {

/// `--preset` and its overrides.
void add_recipe_options(Parser& parser, RecipeOptions& options);

/// `--exclude`, and the choices of a reading.
void add_source_options(Parser& parser, SourceOptions& options);

/// `--force`, for the output gate.
void add_force_option(Parser& parser, bool& force);

/// What `--protocol`, `--seed`, `--repeats` and `--validation` said.
struct ProtocolFlags {
  std::optional<Protocol> rule;
  std::optional<std::uint64_t> seed;
  std::optional<int> repeats;
  std::optional<int> validation;

  /// A `--protocol` starts afresh. Without one, the other flags adjust `own`.
  Protocol applied_to(const Protocol& own) const;
};

void add_protocol_options(Parser& parser, ProtocolFlags& flags, std::string& test_source);

/// After the recipe's and the protocol's options, lets several of them take lists, and adds
/// `--along`. The recipe and the protocol get the first value of each list.
void add_list_options(Parser& parser, RecipeOptions& options, ProtocolFlags& protocol,
                      std::vector<SweepAxis>& axes);

}  // namespace eigenface
