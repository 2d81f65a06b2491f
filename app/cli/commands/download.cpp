#include "core/sources/download.h"

#include <CLI/App.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "app/cli/commands/common.h"
#include "app/cli/layout.h"
#include "core/base/error.h"

namespace eigenface::cli {
namespace {

void run_download(const Download& download, Run& run) {
  fetch(download, run.job);
  run.json = {{"path", download.destination.string()},
              {"bytes", download.bytes},
              {"sha256", download.sha256},
              {"credit", download.credit}};
  run.text = tabulate({{"Saved", download.destination.string()},
                       {"SHA-256", download.sha256},
                       {"Credit", download.credit},
                       {"Next", "eigenface train att -o att.eflab"}});
}

}  // namespace

Action define_download(CLI::App& parser) {
  describe_command(parser, "Fetch the AT&T faces, which then open as the source att", R"(Example:
  eigenface download att)");
  const auto download = std::make_shared<Download>(att_download());
  add_value_option(parser, "SET", "att", "The face set", [](const std::string& text) {
    if (text == "att") return;
    throw Error(ErrorKind::BadOption, Message("Only att can be downloaded, not \"" + text + "\"."));
  })->required();
  add_value_option(parser, "--url", "URL", "Fetch the same archive from elsewhere",
                   [download](const std::string& text) { download->url = text; });
  return [download](Run& run) { run_download(*download, run); };
}

}  // namespace eigenface::cli
