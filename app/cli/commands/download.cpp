#include "core/sources/download.h"

#include "app/cli/command.h"
#include "app/cli/layout.h"
#include "core/base/error.h"

namespace eigenface::cli {

void run_download(Parser& parser, Run& run) {
  Download download = att_download();
  const auto require_att = [](const std::string& text) {
    require_option(text == "att", Message("Only att can be downloaded, not \"" + text + "\"."));
  };
  parser.add("SET", "att", "The face set", require_att)->required();
  parser.add("--url", "URL", download.url, not_empty, "Fetch the same archive from elsewhere");
  parse(parser, run, R"(Example:
  eigenface download att)");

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

}  // namespace eigenface::cli
