#include <CLI/CLI.hpp>

#include "app/arguments/arguments.h"

namespace eigenface {

void add_protocol_options(CLI::App& app, Protocol& protocol) {
  add_value_option(app, "--protocol", "first:N|images:1,3,5|loo|kfold:N|random:N|half|held-out",
                   "How to divide the images into training and test",
                   [&protocol](const std::string& text) {
                     const Protocol parsed = parse_protocol(text);
                     protocol.kind = parsed.kind;
                     protocol.n = parsed.n;
                     protocol.images = parsed.images;
                   });
  add_value_option(app, "--seed", "S", "Seeds the random draws (default 1)",
                   [&protocol](const std::string& text) { protocol.seed = parse_seed(text); });
  add_value_option(app, "--repeats", "N", "Draw N times, and report the spread",
                   [&protocol](const std::string& text) {
                     constexpr int kMostRepeats = 1000;
                     protocol.repeats = parse_count(text, 1, kMostRepeats);
                   });
  add_value_option(
      app, "--validation", "N", "Choose k on N of each person's training images",
      [&protocol](const std::string& text) { protocol.validation = parse_count(text, 1); });
}

}  // namespace eigenface
