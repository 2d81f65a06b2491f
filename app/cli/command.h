#pragma once

// The commands of `eigenface`, and what several of them take or do alike.

#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "app/arguments/options.h"
#include "app/cli/console.h"
#include "core/output/output.h"
#include "core/project/project.h"

namespace eigenface::cli {

using Json = nlohmann::ordered_json;

enum ExitCode { Done = 0, Failed = 1, BadUsage = 2 };

/// What a command works with, and where it puts its result: once for people, once for programs.
struct Run {
  Job job;
  const FaceFinder finder;
  Console console;
  Output output;  ///< Under the command's name.
  std::string text;
  Json json = Json::object();
  ExitCode exit_code = Done;
};

// Each adds its options to the parser, calls `parse`, and does its work.

void run_train(Parser& parser, Run& run);
void run_info(Parser& parser, Run& run);
void run_recognize(Parser& parser, Run& run);
void run_reconstruct(Parser& parser, Run& run);
void run_enroll(Parser& parser, Run& run);
void run_forget(Parser& parser, Run& run);
void run_evaluate(Parser& parser, Run& run);
void run_export(Parser& parser, Run& run);
void run_import(Parser& parser, Run& run);
void run_pca(Parser& parser, Run& run);
void run_decompose(Parser& parser, Run& run);
void run_generate(Parser& parser, Run& run);
void run_download(Parser& parser, Run& run);

/// Adds the options that every command takes, and parses. Whatever an argument names is an input,
/// which `run.output` never replaces.
void parse(Parser& parser, Run& run, const std::string& examples);

void add_project_argument(Parser& parser, std::string& path);
void add_source_argument(Parser& parser, std::string& source);
/// `-o`, which it returns, and `--force`.
CLI::Option* add_output_options(Parser& parser, Run& run, const std::string& form,
                                std::string& path, const std::string& help);

/// Its pictures become inputs too. Throws `Error` if the project has no model yet.
Project open_trained_project(const std::string& path, Run& run);

/// Opens, edits and saves. If another program saved meanwhile, it starts again from that version,
/// so that neither change is lost. `if_absent` stands in for a file that is not there.
Update edit_project(const std::string& path, const std::optional<Project>& if_absent,
                    const std::function<Update(Project)>& edit, const Job& job);

/// Passes on the notes of its reading, and suggests a recipe if the faces look as if they need it.
void remark_on_source(const Project& project, Run& run);

}  // namespace eigenface::cli
