#include <algorithm>
#include <array>
#include <functional>
#include <iostream>
#include <new>

#include "app/cli/command.h"
#include "app/cli/commands/reports.h"
#include "core/base/error.h"
#include "core/base/platform/interruption.h"
#include "core/base/platform/process.h"
#include "core/sources/reading.h"

namespace eigenface::cli {
namespace {

struct Command {
  std::string_view name;
  void (*run)(Parser& parser, Run& run);
  const char* summary;
};

constexpr Command kCommands[] = {
    {"train", run_train, "Compute the eigenfaces of a face set, and save a project"},
    {"info", run_info, "Show a project's people, recipe, eigenvalues and error rates"},
    {"recognize", run_recognize, "Say of each face: known, unknown or not a face"},
    {"reconstruct", run_reconstruct, "Rebuild faces from their weights, and measure the error"},
    {"enroll", run_enroll, "Add pictures of a person to a project, and retrain"},
    {"forget", run_forget, "Remove a person's images, name and share in the eigenfaces"},
    {"evaluate", run_evaluate, "Measure recognition on images that training never saw"},
    {"export", run_export, "Write a project's model for NumPy, OpenCV, a spreadsheet or the eye"},
    {"import", run_import, "Make a project from a model of OpenCV's EigenFaceRecognizer"},
    {"pca", run_pca, "Find the principal components of a table of your own"},
    {"decompose", run_decompose, "Take faces apart by PCA, NMF, ICA or kernel PCA"},
    {"generate", run_generate, "Draw faces of people who do not exist"},
    {"download", run_download, "Fetch the AT&T faces, which then open as the source att"},
};

/// In the order of `ErrorKind`.
constexpr std::array kErrorNames{"usage",         "not_found", "unsupported",    "damaged",
                                 "newer_version", "too_large", "too_few_images", "conflict",
                                 "storage",       "network"};

/// Without a command there is only help, the version, or bad usage.
void run_without_command(Parser& parser, Run& run) {
  parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
  parser.set_version_flag("--version", EIGENFACE_VERSION, "Print the version and exit");
  parser.allow_extras()->require_subcommand(0, 1);
  for (const Command& command : kCommands)
    parser.add_subcommand(std::string(command.name), command.summary)->group("Commands");
  parse(parser, run, R"(Try it on generated faces:
  eigenface train builtin -o faces.eflab
  eigenface export faces.eflab --format png -o pictures
  eigenface evaluate builtin --protocol first:5

"eigenface COMMAND --help" explains a command.
Exit codes: 0 done, 1 bad input or failure, 2 bad usage.
This is a teaching tool. Do not use it for access control.)");
  if (parser.remaining().empty()) throw CLI::RequiredError("A command, such as train,");
  throw CLI::ValidationError('"' + parser.remaining().front() + "\" is not a command.");
}

/// Takes the command's name out of the words. Only options may stand before it.
Command take_command(std::vector<std::string>& words) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    const auto* command = std::ranges::find(kCommands, *word, &Command::name);
    if (command != std::end(kCommands)) {
      words.erase(word);
      return *command;
    }
    if (*word == "--version") break;
    if (!word->starts_with('-') && (word == words.begin() || word[-1] != "--threads")) break;
  }
  return {"", run_without_command, "See how PCA and eigenfaces work, on real faces."};
}

/// A `question` has each of its readings printed on a line of its own.
void fail(Run& run, const std::string& kind, const std::string& message,
          const std::string& file = {}, const NeedsChoice* question = nullptr) {
  if (question && !question->readings.empty()) {
    std::vector<std::string> offers;
    for (const Reading& reading : question->readings)
      offers.push_back(offer(question->option, reading).text());
    run.console.report_error(file + ": " + question->cause().text() + " Choose one:", offers);
  } else {
    run.console.report_error(message);
  }
  run.text.clear();
  run.json = {{"error", {{"kind", kind}, {"message", message}, {"file", text_or_null(file)}}}};
  run.exit_code = kind == "usage" ? BadUsage : Failed;
}

void execute(std::vector<std::string> words, Run& run) {
  const Command command = take_command(words);
  run.output.command = command.name;
  const std::string program =
      command.name.empty() ? "eigenface" : "eigenface " + run.output.command;
  Parser parser(program, command.summary, words);
  try {
    command.run(parser, run);
  } catch (const CLI::CallForHelp&) {
    run.json["help"] = run.text = parser.help();
  } catch (const CLI::CallForVersion&) {
    run.json["version"] = EIGENFACE_VERSION;
    run.text = "eigenface " EIGENFACE_VERSION "\n";
  } catch (const CLI::ParseError& error) {
    const std::string problem = error.what();
    fail(run, "usage",
         problem + (problem.ends_with('.') ? "" : ".") + " See \"" + program + " --help\".");
  } catch (const Error& error) {
    fail(run, kErrorNames.at(static_cast<std::size_t>(error.kind())), error.what(), error.file(),
         dynamic_cast<const NeedsChoice*>(&error));
  } catch (const Cancelled& cancelled) {
    fail(run, "cancelled", cancelled.what());
  } catch (const std::bad_alloc&) {
    fail(run, "too_large", "There is not enough memory. Try a smaller --size or fewer images.");
  } catch (const std::exception& error) {
    fail(run, "internal", error.what());
  }
}

}  // namespace
}  // namespace eigenface::cli

int main(int argc, char** argv) {
  using namespace eigenface;
  const std::vector<std::string> words = start_program(argc, argv);
  cli::Run run;
  run.job = {catch_interruption(), std::bind_front(&cli::Console::show_progress, &run.console)};
  cli::execute({words.begin() + 1, words.end()}, run);

  run.console.clear_progress();
  // Looked for apart from the parser, so that its own complaints come as JSON too.
  if (std::ranges::find(words, "--json") < std::ranges::find(words, "--")) {
    run.json["warnings"] = run.console.warnings();
    // File names need not be UTF-8.
    run.text = run.json.dump(2, ' ', false, cli::Json::error_handler_t::replace) + '\n';
  }
  if (!(std::cout << run.text << std::flush)) {
    run.console.report_error("The result cannot be written to standard output.");
    return cli::Failed;
  }
  if (run.job.stop.stop_requested()) end_as_interrupted();
  return run.exit_code;
}
