#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands/reports.h"
#include "core/base/error.h"
#include "core/evaluation/curves.h"
#include "core/evaluation/scores.h"
#include "core/exchange/opening.h"
#include "core/project/kept_pictures.h"
#include "core/project/split.h"

namespace eigenface::cli {
namespace {

struct EvaluateArguments {
  SourceRequest request;
  std::string non_faces;
  std::string curves;
  ProtocolFlags protocol;
  std::vector<SweepAxis> axes;
  bool per_person = false;
};

std::vector<OutputFile> curves_as_files(const Evaluation& evaluation, Run& run) {
  std::vector<OutputFile> files;
  const auto add = [&](const std::string& name, const Sheet& sheet) {
    files.push_back({name + ".csv", to_csv(sheet)});
  };
  for (const Curve& curve : curves_of(evaluation)) add(curve.name, curve.sheet);
  add("folds", folds_sheet(evaluation));
  add("people", to_sheet(score_people(evaluation)));
  if (!evaluation.validation_by_k.empty())
    add("validation_by_k", to_sheet(evaluation.validation_by_k));
  try {
    add("confusion_matrix", square_confusion_sheet(evaluation));
  } catch (const Error& too_many_people) {
    run.console.warn(too_many_people.what());
  }
  return files;
}

/// Every file that `--curves` may write.
std::vector<std::string> curve_files(bool is_sweep) {
  if (is_sweep) return {"grid.csv"};
  return {"accuracy_by_k.csv", "cmc.csv",   "roc.csv",    "distances.csv",       "confusion.csv",
          "mistakes.csv",      "folds.csv", "people.csv", "confusion_matrix.csv"};
}

/// Says which of two sources is at fault, which the evaluation could not.
void require_names(const Project& project, const SourceRequest& given) {
  const std::vector<FaceImage>& images = project.faces.images;
  if (images.empty()) {
    throw Error(ErrorKind::TooFewImages, given.source, Message("The project holds no images."),
                Message("Evaluate on the pictures themselves."));
  }
  for (const bool is_test : {false, true}) {
    const auto is_named = [&](const FaceImage& image) {
      return !image.person.empty() && (given.test_source.empty() || image.held_out == is_test);
    };
    if (std::ranges::any_of(images, is_named)) continue;
    throw Error(ErrorKind::TooFewImages, is_test ? given.test_source : given.source,
                Message("The images have no names, so there is no right answer to score."),
                Message("Give each person a folder of their own, or use --per-person N, or "
                        "--labels FILE (with --test: --labels TRAIN,TEST)."));
  }
}

/// A project, or a source that holds out images of its own, needs no protocol.
Protocol settle_protocol(const EvaluateArguments& given, const Project& project, Run& run) {
  const auto divides = [](const SweepAxis& axis) {
    return axis.setting == "protocol" || axis.setting == "training";
  };
  if (!has_split(project)) {
    if (!given.protocol.rule && std::ranges::none_of(given.axes, divides))
      throw CLI::RequiredError("--protocol or --test");
    return given.protocol.applied_to(parse_protocol("first:1"));
  }
  const Protocol own = protocol_of(project);
  Protocol protocol = given.protocol.applied_to(own);
  if (own.kind == Protocol::Kind::HeldOut && protocol.kind != own.kind) {
    run.console.warn(fmt::format(
        "The source holds out {} images for testing, but {} divides all its images anew. "
        "--protocol held-out keeps its own split.",
        std::ranges::count_if(project.faces.images, &FaceImage::held_out), to_string(protocol)));
  }
  return protocol;
}

EvaluateArguments parse_evaluate(Parser& parser, Run& run) {
  EvaluateArguments given;
  add_source_argument(parser, given.request.source);
  add_protocol_options(parser, given.protocol, given.request.test_source);
  parser.add("--non-faces", "SOURCE", given.non_faces, not_empty,
             "The pictures for --along non-faces=LIST");
  parser.add("--curves", "FOLDER", given.curves, not_empty,
             "Write each curve and table as a CSV file");
  add_force_option(parser, run.output.force);
  parser.add_flag("--per-class", given.per_person, "Print each person's precision, recall and F1")
      ->disable_flag_override();
  add_source_options(parser, given.request.reading);
  add_recipe_options(parser, given.request.recipe);
  add_list_options(parser, given.request.recipe, given.protocol, given.axes);
  std::string along;
  for (const Setting& setting : settings())
    along += "  " + setting.word + '=' + setting.usual + '\n';
  constexpr const char* kHelp =
      R"(first:N trains on each person's first N images, last:N on all but their last N, images:1,3,5
on those, random:N on N drawn at random, half on a random half, kfold:N on all but one of N
folds, and loo on all but one image. held-out tests on the source's own test part. A project
has a protocol of its own.

Lists score every combination. --along takes these settings, with such values:
{}
Examples:
  eigenface evaluate att --protocol first:5 --components 80
  eigenface evaluate att --protocol kfold:5 --components 10,40,80 --classifier nearest,svm
  eigenface evaluate att --protocol first:1-9 --variance 0.8,0.95
  eigenface evaluate att --protocol first:5 --along noise=0-100:20
  eigenface evaluate att --protocol first:8 --validation 2 --per-class
  eigenface evaluate builtin --protocol random:3 --repeats 10 --curves curves
  eigenface evaluate front.csv --test side.csv --preset lighting)";
  parse(parser, run, fmt::format(kHelp, along));
  given.request.names_preset = parser.count("--preset") > 0;
  return given;
}

}  // namespace

void run_evaluate(Parser& parser, Run& run) {
  const EvaluateArguments given = parse_evaluate(parser, run);
  // A list of k alone gives validation the values to choose from.
  const bool lists_candidates =
      given.protocol.validation && given.axes.size() == 1 && given.axes[0].setting == "k";
  const bool is_sweep = !given.axes.empty() && !lists_candidates;
  Output& output = run.output;
  if (is_sweep) output.command += " grid";  // Neither kind of result is a leftover of the other.
  output.inputs.emplace_back(given.request.test_source);
  if (!given.curves.empty()) output.check_folder(given.curves, curve_files(is_sweep));

  Project project = open_requested(given.request, run.job);
  require_names(project, given.request);
  Protocol protocol = settle_protocol(given, project, run);
  if (protocol.kind == Protocol::Kind::HeldOut)
    project = with_protocol(std::move(project), protocol);
  if (lists_candidates) {
    for (const std::string& k : given.axes[0].values) protocol.candidates.push_back(std::stoi(k));
  }
  const RecipeOptions& options = project.options;
  remark_on_source(project, run);
  // The same pixels as the window tests on.
  std::vector<Message> notes;
  project = with_pictures_for_recipe(std::move(project), run.finder, notes, run.job);
  run.console.warn(notes);

  if (is_sweep) {
    const FaceSet non_faces =
        given.non_faces.empty() ? FaceSet() : open_pictures(given.non_faces, false, run.job);
    const Sweep sweep = evaluate_sweep(project.faces, {options, protocol}, given.axes, run.finder,
                                       run.job, non_faces);
    if (!given.curves.empty())
      output.write_folder(given.curves, {{"grid.csv", to_csv(to_sheet(sweep))}});
    run.json = sweep_json(sweep, options.preset);
    run.text = sweep_text(sweep);
    notes = sweep.notes;
  } else {
    const Evaluation evaluation = evaluate(project.faces, protocol, options, run.finder, run.job);
    if (!given.curves.empty()) output.write_folder(given.curves, curves_as_files(evaluation, run));
    run.json = evaluation_json(evaluation, options.preset);
    run.text = evaluation_text(evaluation, options.preset, given.per_person);
    notes = evaluation.notes;
  }
  report_skipped(project.faces.skipped, run);
  run.console.warn(notes);
}

}  // namespace eigenface::cli
