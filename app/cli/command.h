#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "app/arguments/value_option.h"
#include "app/cli/console.h"
#include "core/base/job.h"
#include "core/images/face_finder.h"

namespace eigenface::cli {

using Json = nlohmann::ordered_json;

enum ExitCode { Done = 0, Failed = 1, BadUsage = 2 };

/// What a command works with, and where it puts its result: once for people, once for programs.
struct Run {
  const Job& job;
  const FaceFinder& finder;
  Console& console;
  Json& json;
  std::string text{};
  ExitCode exit_code = Done;
};

using Action = std::function<void(Run&)>;

// Each describes one command to its parser, and returns what to do once that has parsed.

Action define_train(CLI::App& parser);
Action define_info(CLI::App& parser);
Action define_recognize(CLI::App& parser);
Action define_reconstruct(CLI::App& parser);
Action define_enroll(CLI::App& parser);
Action define_forget(CLI::App& parser);
Action define_evaluate(CLI::App& parser);
Action define_export(CLI::App& parser);
Action define_import(CLI::App& parser);
Action define_pca(CLI::App& parser);
Action define_decompose(CLI::App& parser);
Action define_generate(CLI::App& parser);
Action define_download(CLI::App& parser);

}  // namespace eigenface::cli
