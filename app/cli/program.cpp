#include "app/cli/program.h"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/core/utility.hpp>

namespace eigenface::cli {
namespace {

constexpr std::pair<const char*, Action (*)(CLI::App&)> kCommands[] = {
    {"train", define_train},         {"info", define_info},
    {"recognize", define_recognize}, {"reconstruct", define_reconstruct},
    {"enroll", define_enroll},       {"forget", define_forget},
    {"evaluate", define_evaluate},   {"export", define_export},
    {"import", define_import},       {"pca", define_pca},
    {"decompose", define_decompose}, {"generate", define_generate},
    {"download", define_download},
};

constexpr const char* kProgramFooter = R"(Try it on generated faces:
  eigenface train builtin -o faces.eflab
  eigenface export faces.eflab --format png -o pictures
  eigenface evaluate builtin --protocol first:5

"eigenface COMMAND --help" explains a command.
Exit codes: 0 done, 1 bad input or failure, 2 bad usage.
This is a teaching tool. Do not use it for access control.)";

// CLI11 takes a file called "[a,b]" for a list of two. An ending that no argument can have
// prevents that.
std::string shielded(std::string word) {
  if (word.starts_with('[') && word.ends_with(']')) word += '\0';
  return word;
}

std::string unshielded(std::string word) {
  if (word.ends_with('\0')) word.pop_back();
  return word;
}

/// CLI11 2.6 and later would otherwise reflow the examples as prose.
template <typename Formatter>
void keep_footer_lines(Formatter& formatter) {
  if constexpr (requires { formatter.enable_footer_formatting(false); })
    formatter.enable_footer_formatting(false);
}

}  // namespace

Program::Program() : parser_("See how PCA and eigenfaces work, on real faces.", "eigenface") {
  parser_.get_formatter()->label("Subcommands", "Commands");
  parser_.get_formatter()->label("SUBCOMMAND", "COMMAND");
  keep_footer_lines(*parser_.get_formatter());
  parser_.set_version_flag("--version", EIGENFACE_VERSION, "Print the version and exit");
  add_common_options(parser_);
  for (const auto& [name, define] : kCommands) {
    CLI::App* command = parser_.add_subcommand(name)->group("Commands");
    actions_[command] = define(*command);
    add_common_options(*command);
    for (CLI::Option* option : command->get_options()) option->transform(unshielded);
  }
  parser_.require_subcommand(0, 1);
  parser_.footer(kProgramFooter);
}

void Program::add_common_options(CLI::App& parser) {
  constexpr int kMostThreads = 1024;
  parser.add_flag("--json")
      ->description("Print one JSON object, also for an error")
      ->disable_flag_override();
  add_value_option(
      parser, "--threads", "N", "Use at most N threads (default: one for each core)",
      [this](const std::string& text) { threads_ = parse_count(text, 0, kMostThreads); });
}

void Program::execute(int count, const char* const* arguments, Job& job, Run& run) {
  try {
    std::vector<std::string> last_first;
    for (int i = count - 1; i > 0; --i) last_first.push_back(shielded(arguments[i]));
    parser_.parse(last_first);
  } catch (const CLI::CallForHelp&) {
    run.json["help"] = run.text = parser_.help();
    return;
  } catch (const CLI::CallForVersion&) {
    run.json["version"] = EIGENFACE_VERSION;
    run.text = "eigenface " EIGENFACE_VERSION "\n";
    return;
  } catch (const CLI::ExtrasError&) {
    if (!parser_.get_subcommands().empty()) throw;
    throw CLI::ValidationError('"' + parser_.remaining().front() + "\" is not a command.");
  }
  if (parser_.get_subcommands().empty()) throw CLI::RequiredError("A command, such as train,");
  job.threads = threads_;
  if (threads_ > 0) cv::setNumThreads(threads_);
  actions_.at(parser_.get_subcommands().front())(run);
}

std::string Program::command_so_far() const {
  const std::vector<CLI::App*> chosen = parser_.get_subcommands();
  return chosen.empty() ? "eigenface" : "eigenface " + chosen.front()->get_name();
}

}  // namespace eigenface::cli
