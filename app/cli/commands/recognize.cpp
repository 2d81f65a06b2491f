#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/exchange/photo_sorting.h"
#include "core/recognition/pixels/classifiers/kinds.h"

namespace eigenface::cli {
namespace {

Json evidence_json(const Recognition& face) {
  Json people = Json::array();
  for (const Evidence& evidence : face.evidence) {
    people.push_back({{"person", evidence.person},
                      {"score", evidence.score},
                      {"margin", or_null(evidence.margin)}});
  }
  return people;
}

void add_decision_rows(std::span<const Evidence> people, const Recipe& recipe, Rows& rows) {
  constexpr std::size_t kPeopleShown = 3;
  const ClassifierChoice choice = parse_classifier(recipe.classifier);
  rows.push_back({"", choice.rule().text()});
  for (const Evidence& evidence : people.first(std::min(kPeopleShown, people.size()))) {
    rows.push_back({"", evidence.person, choice.kind.evidence.with(rounded(evidence.score)).text(),
                    evidence.margin ? "Margin: " + rounded(*evidence.margin) : ""});
  }
}

Json result_json(const std::string& path, const Recognition& face, const Model& model,
                 bool is_training_image) {
  Json neighbors = Json::array();
  for (const Neighbor& neighbor : face.neighbors) {
    const GalleryEntry& entry = model.gallery->entries[neighbor.entry];
    neighbors.push_back({{"person", text_or_null(entry.person)},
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
          {"person", text_or_null(face.person)},
          {"distance", neighbors.empty() ? Json() : neighbors[0]["distance"]},
          {"match", neighbors.empty() ? Json() : Json(face.match)},
          {"residual", face.face.empty() ? Json() : Json(face.residual)},
          {"box", box},
          {"neighbors", neighbors},
          {"explanation", face.explanation.text()},
          {"reframed", face.reframed},
          {"training_image", is_training_image},
          {"likely_person", text_or_null(face.likely_person)},
          {"evidence", evidence_json(face)}};
}

std::string result_text(const std::string& path, const Recognition& face, const Model& model,
                        bool is_training_image) {
  std::string heading = path + ": " + name_of(face.verdict);
  if (!face.person.empty()) heading += ", " + face.person;
  if (!face.likely_person.empty()) heading += ", probably " + face.likely_person;
  if (face.location) {
    const auto& [x, y, width, height] = face.location->box;
    heading += fmt::format(" (face of {}x{} at {},{})", width, height, x, y);
  }
  Rows rows{{heading}, {"", face.explanation.text()}};
  if (face.reframed) rows.push_back({"", "The face was found, and framed like the mean face."});
  if (is_training_image) {
    rows.push_back({"", "This is a training image, so it is no test of the model."});
  }
  if (!face.evidence.empty()) add_decision_rows(face.evidence, model.recipe, rows);
  if (!face.neighbors.empty()) rows.push_back({"", "Nearest", "Distance", "Image"});
  for (const Neighbor& neighbor : face.neighbors) {
    const GalleryEntry& entry = model.gallery->entries[neighbor.entry];
    rows.push_back({"", entry.person, rounded(neighbor.distance), entry.name});
  }
  return tabulate(rows);
}

void report_photo(const RecognizedPhoto& photo, const Model& model, Run& run) {
  const std::string path = photo.path.string();
  if (photo.error) {
    Json result = result_json(path, Recognition{}, model, false);
    result.update({{"verdict", "error"}, {"explanation", photo.error->what()}});
    run.json["results"].push_back(result);
    run.text += printable(path) + ": error\n";
    run.console.report_error(photo.error->what());
    run.exit_code = Failed;
  }
  for (const auto& [face, is_training_image] : photo.faces) {
    run.json["results"].push_back(result_json(path, face, model, is_training_image));
    run.text += result_text(path, face, model, is_training_image);
  }
}

void report_copies(const std::vector<SortedCopy>& copies, const std::string& folder, Run& run) {
  Json& listed = run.json["copies"] = Json::array();
  for (const SortedCopy& copy : copies) {
    listed.push_back({{"path", copy.original.string()},
                      {"person", copy.person},
                      {"copy", copy.copy.string()},
                      {"was_there", copy.was_there}});
  }
  const auto old = std::ranges::count(copies, true, &SortedCopy::was_there);
  run.text += fmt::format("\nCopies made in {}: {}. Already there: {}.\n", printable(folder),
                          std::ssize(copies) - old, old);
}

}  // namespace

void run_recognize(Parser& parser, Run& run) {
  std::string file, csv, sort_into;
  std::vector<std::string> images;
  int top = 5;
  std::optional<double> match, residual;
  add_project_argument(parser, file);
  parser.add_option("IMAGE", images, "Pictures")->type_name("")->required();
  parser.add("--top", "N", top, count_from(1), "List the N nearest images (default 5)");
  parser.add("--match-threshold", "D", match, parse_decimal,
             "Name a face when its match distance is at most D");
  parser.add("--residual-threshold", "D", residual, parse_decimal,
             "Further than D from face space is not a face");
  parser.add("--csv", "FILE", csv, not_empty, "Write a row for each face");
  parser.add("--sort-into", "FOLDER", sort_into, not_empty,
             "Copy each photo into a subfolder for everyone who is known in it");
  add_force_option(parser, run.output.force);
  parse(parser, run, R"(An IMAGE may be a folder, which stands for all the pictures in and below it.

Examples:
  eigenface recognize friends.eflab party.jpg
  eigenface recognize friends.eflab holiday/ --csv who.csv --sort-into sorted
  eigenface recognize att.eflab probes/*.pgm --top 3 --json)");

  const std::vector<std::filesystem::path> paths(images.begin(), images.end());
  const std::vector<std::filesystem::path> files = list_photos(paths, sort_into, run.job);
  std::ranges::copy(files, std::back_inserter(run.output.inputs));
  if (!sort_into.empty()) run.output.check_folder(sort_into, {});
  const Project project = open_trained_project(file, run);
  if (!csv.empty()) run.output.check(csv, {".csv", ".txt"});
  Model model = *project.model;
  if (match || residual) {
    const Thresholds saved = model.thresholds();
    model.manual_thresholds =
        Thresholds{match.value_or(saved.match), residual.value_or(saved.residual)};
  }
  const Recognizer recognizer(model, run.finder);
  const std::vector<RecognizedPhoto> photos =
      recognize_photos(files, recognizer, project.faces, top, run.job);
  for (const RecognizedPhoto& photo : photos) report_photo(photo, model, run);
  if (!csv.empty()) {
    run.output.write(csv, to_csv(photo_sheet(photos, paths)));
    run.json["csv"] = csv;
  }
  if (!sort_into.empty()) report_copies(sort_photos(photos, sort_into, run.job), sort_into, run);
  run.json["thresholds"] = thresholds_json(model.thresholds());
}

}  // namespace eigenface::cli
