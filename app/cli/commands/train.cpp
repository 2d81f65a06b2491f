#include <fmt/format.h>

#include "app/cli/commands/reports.h"
#include "core/base/error.h"
#include "core/exchange/opening.h"
#include "core/project/heads.h"
#include "core/recognition/trials.h"

namespace eigenface::cli {
namespace {

void require_two_images(const Project& trained, const std::string& source) {
  const auto usable = trained.model ? unmirrored_images(*trained.model->gallery).size() : 0;
  if (usable >= 2) return;
  throw Error(ErrorKind::TooFewImages, source,
              Message(fmt::format("Training needs at least 2 usable images; it has {}.", usable)),
              Message("Add more, or start from one with \"eigenface enroll\"."));
}

}  // namespace

void run_train(Parser& parser, Run& run) {
  SourceRequest request;
  std::string path;
  add_source_argument(parser, request.source);
  add_output_options(parser, run, "PROJECT", path, "Where to save")->required();
  add_source_options(parser, request.reading);
  add_recipe_options(parser, request.recipe);
  parse(parser, run, R"(Examples:
  eigenface train builtin -o faces.eflab
  eigenface train att -o att.eflab --components 100
  eigenface train holiday/ -o friends.eflab --preset photos)");
  request.names_preset = parser.count("--preset") > 0;

  run.output.check(path, {".eflab"});
  const double loading = seconds_now();
  Project loaded = open_requested(request, run.job);
  if (loaded.imported) {
    throw Error(ErrorKind::Unsupported, request.source,
                Message("An imported model came without its images, so it cannot be retrained."),
                Message("Train on the images themselves."));
  }
  run.output.protect(loaded.faces);
  run.output.check(path);
  remark_on_source(loaded, run);

  if (holds_whole_photos(loaded)) {
    loaded.faces.images = only_heads(std::move(loaded.faces.images), Crop::None, run.finder,
                                     loaded.faces.notes, run.job);
  }
  std::vector<SkippedFile> skipped = loaded.faces.skipped;
  const auto [project, summary] = retrain(std::move(loaded), run.finder, run.job);
  const double load_seconds =
      seconds_now() - loading - summary.fit_seconds - summary.calibrate_seconds;
  skipped.insert(skipped.end(), summary.skipped.begin(), summary.skipped.end());
  report_project(project, path, run);
  report_skipped(skipped, run);
  require_two_images(project, request.source);
  run.console.warn(summary.notes);

  const double saving = seconds_now();
  save_new_project(project, path, run.output, run.job);
  const double save_seconds = seconds_now() - saving;
  run.json["seconds"] = {{"load", load_seconds},
                         {"fit", summary.fit_seconds},
                         {"calibrate", summary.calibrate_seconds},
                         {"save", save_seconds}};
  run.text +=
      fmt::format("\nSeconds: load {:.2f}, fit {:.2f}, calibrate {:.2f}, save {:.2f}\n",
                  load_seconds, summary.fit_seconds, summary.calibrate_seconds, save_seconds);
}

}  // namespace eigenface::cli
