#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "app/cli/commands/common.h"
#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/base/error.h"
#include "core/images/codec.h"
#include "core/recognition/recognizer.h"

namespace eigenface::cli {
namespace {

struct RecognizeArguments {
  std::string project;
  std::vector<std::string> images;
  int top = 5;
  std::optional<double> match_threshold;
  std::optional<double> residual_threshold;
};

/// What became of one IMAGE.
struct Outcome {
  std::vector<Recognition> faces{};
  bool is_training_image = false;
  std::optional<Error> error{};
};

Outcome examine_picture(const std::string& path, const Recognizer& recognizer, const FaceSet& faces,
                        int top) {
  try {
    GreyImage picture = read_image(path);
    Outcome outcome{recognizer.recognize(picture, top)};
    const FaceImage as_kept = make_face_image({}, {}, std::move(picture));
    outcome.is_training_image = std::ranges::any_of(faces.images, [&](const FaceImage& image) {
      return !image.held_out && *image.original == *as_kept.original;
    });
    return outcome;
  } catch (const Error& error) {
    return {.error = error};
  }
}

Json result_json(const std::string& path, const Recognition& face, const Gallery& gallery) {
  Json neighbors = Json::array();
  for (const Neighbor& neighbor : face.neighbors) {
    const GalleryEntry& entry = gallery.entries[neighbor.entry];
    neighbors.push_back({{"person", name_json(entry.person)},
                         {"image", entry.name},
                         {"distance", neighbor.distance}});
  }
  Json box;
  if (face.location) {
    const auto& [x, y, width, height] = face.location->box;
    box = {x, y, width, height};
  }
  return {{"path", path},
          {"verdict", name_of(face.verdict)},
          {"person", name_json(face.person)},
          {"distance", neighbors.empty() ? Json() : neighbors[0]["distance"]},
          {"match", neighbors.empty() ? Json() : Json(face.match)},
          {"residual", face.face.empty() ? Json() : Json(face.residual)},
          {"box", box},
          {"neighbors", neighbors},
          {"explanation", face.explanation.text()},
          {"reframed", face.reframed},
          {"training_image", false}};
}

std::string result_text(const std::string& path, const Recognition& face, const Gallery& gallery,
                        bool is_training_image) {
  std::string heading = path + ": " + name_of(face.verdict);
  if (!face.person.empty()) heading += ", " + face.person;
  if (face.location) {
    const auto& [x, y, width, height] = face.location->box;
    heading += fmt::format(" (face of {}x{} at {},{})", width, height, x, y);
  }
  Rows rows{{heading}, {"", face.explanation.text()}};
  if (face.reframed) rows.push_back({"", "The face was found, and framed like the mean face."});
  if (is_training_image) {
    rows.push_back({"", "This is a training image, so it is no test of the model."});
  }
  if (!face.neighbors.empty()) rows.push_back({"", "Nearest", "Distance", "Image"});
  for (const Neighbor& neighbor : face.neighbors) {
    const GalleryEntry& entry = gallery.entries[neighbor.entry];
    rows.push_back({"", entry.person, rounded(neighbor.distance), entry.name});
  }
  return tabulate(rows);
}

void report_outcome(const std::string& path, const Outcome& outcome, const Gallery& gallery,
                    Run& run) {
  if (outcome.error) {
    Json result = result_json(path, Recognition{}, gallery);
    result.update({{"verdict", "error"}, {"explanation", outcome.error->what()}});
    run.json["results"].push_back(result);
    run.text += printable(path) + ": error\n";
    run.console.report_error(outcome.error->what());
    run.exit_code = Failed;
  }
  for (const Recognition& face : outcome.faces) {
    Json result = result_json(path, face, gallery);
    result["training_image"] = outcome.is_training_image;
    run.json["results"].push_back(result);
    run.text += result_text(path, face, gallery, outcome.is_training_image);
  }
}

void run_recognize(const RecognizeArguments& given, Run& run) {
  const Project project = open_trained_project(given.project, run.job);
  Model model = *project.model;
  if (given.match_threshold || given.residual_threshold) {
    const Thresholds saved = model.thresholds();
    model.manual_thresholds = Thresholds{given.match_threshold.value_or(saved.match),
                                         given.residual_threshold.value_or(saved.residual)};
  }
  const Recognizer recognizer(model, run.finder);
  std::vector<Outcome> outcomes(given.images.size());
  parallel_for(
      static_cast<int>(outcomes.size()), run.job,
      [&](int i) {
        outcomes[i] = examine_picture(given.images[i], recognizer, project.faces, given.top);
      },
      Message("Recognising"));
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    report_outcome(given.images[i], outcomes[i], *model.gallery, run);
  }
  run.json["thresholds"] = thresholds_json(model.thresholds());
}

}  // namespace

Action define_recognize(CLI::App& parser) {
  describe_command(parser, "Say of each face: known, unknown or not a face", R"(Examples:
  eigenface recognize friends.eflab party.jpg
  eigenface recognize att.eflab probes/*.pgm --top 3 --json)");
  const auto given = std::make_shared<RecognizeArguments>();
  add_project_argument(parser, given->project);
  add_image_arguments(parser, given->images);
  add_value_option(parser, "--top", "N", "List the N nearest images (default 5)",
                   [given](const std::string& text) { given->top = parse_count(text, 1); });
  add_value_option(
      parser, "--match-threshold", "D", "Name a face when its match distance is at most D",
      [given](const std::string& text) { given->match_threshold = parse_decimal(text); });
  add_value_option(
      parser, "--residual-threshold", "D", "Further than D from face space is not a face",
      [given](const std::string& text) { given->residual_threshold = parse_decimal(text); });
  return [given](Run& run) { run_recognize(*given, run); };
}

}  // namespace eigenface::cli
