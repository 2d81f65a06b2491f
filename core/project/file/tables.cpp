#include "core/project/file/tables.h"

#include <fmt/format.h>

#include <memory>
#include <set>
#include <utility>

#include "core/project/file/header.h"

namespace eigenface::project_format {
namespace {

constexpr const char* kSchema = R"(
CREATE TABLE properties (key TEXT PRIMARY KEY, value);
CREATE TABLE images (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, person TEXT NOT NULL, held_out INTEGER NOT NULL,
  size TEXT NOT NULL, encoding TEXT NOT NULL, pixels BLOB NOT NULL, enrolled INTEGER);
CREATE TABLE locations (
  image INTEGER PRIMARY KEY REFERENCES images,
  x INTEGER NOT NULL, y INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,
  left_eye_x REAL, left_eye_y REAL, right_eye_x REAL, right_eye_y REAL);
CREATE TABLE skipped (id INTEGER PRIMARY KEY, path TEXT NOT NULL, reason TEXT NOT NULL);
CREATE TABLE components (id INTEGER PRIMARY KEY, eigenvalue REAL NOT NULL, vector BLOB NOT NULL);
CREATE TABLE gallery (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, person TEXT NOT NULL, image INTEGER REFERENCES images,
  mirrored INTEGER NOT NULL, squared_length REAL NOT NULL, vector BLOB NOT NULL);
CREATE TABLE fisher_axes (id INTEGER PRIMARY KEY, separation REAL, vector BLOB NOT NULL);
CREATE TABLE patches (id INTEGER PRIMARY KEY, vector BLOB NOT NULL);
CREATE TABLE report (
  id INTEGER PRIMARY KEY, kind INTEGER NOT NULL, text TEXT NOT NULL, title TEXT NOT NULL,
  small_print TEXT NOT NULL, command TEXT NOT NULL, shows_people INTEGER NOT NULL, png BLOB);
CREATE TABLE report_cells (
  id INTEGER PRIMARY KEY, item INTEGER NOT NULL REFERENCES report, line INTEGER NOT NULL,
  text TEXT NOT NULL);
)";

// Each list of properties serves for saving and for opening: `property` writes or reads one.

/// Marks a property that an earlier format lacks. Without it, the value keeps its default.
constexpr bool kIfPresent = true;

/// The steps of a `Recipe`, or of the `RecipeOptions` that asked for it.
void recipe_properties(const auto& property, const std::string& prefix, auto& steps) {
  const std::set<std::string> in_every_format{
      "size", "crop",       "light",  "standardize", "mirror",
      "drop", "components", "method", "distance",    "false_accept"};
  const auto step_property = [&](const char* name, auto& value) {
    property(prefix + name, value, /*if_present=*/!in_every_format.contains(name));
  };
  for_each_step(step_property, steps);
}

void project_properties(const auto& property, auto& project) {
  property("source", project.faces.source);
  property("credit", project.faces.credit);
  property("generated", project.faces.generated);
  property("imported", project.imported);
  property("options.preset", project.options.preset);
  property("options.variance", project.options.variance);
  recipe_properties(property, "options.", project.options);
  property("split.seed", project.protocol.seed, kIfPresent);
  property("split.repeats", project.protocol.repeats, kIfPresent);
  property("split.validation", project.protocol.validation, kIfPresent);
  property("report.title", project.report.title, kIfPresent);
  property("report.author", project.report.author, kIfPresent);
}

void model_properties(const auto& property, auto& model, auto& basis) {
  recipe_properties(property, "recipe.", model.recipe);
  property("basis.mean", basis.mean);
  property("basis.scale", basis.scale);
  property("basis.total_variance", basis.total_variance);
  property("basis.samples", basis.samples);
  property("calibration.match", model.calibration.thresholds.match);
  property("calibration.residual", model.calibration.thresholds.residual);
  property("calibration.misfit_weight", model.calibration.misfit_weight, kIfPresent);
  property("calibration.strangers", model.calibration.strangers);
  property("calibration.enrolled", model.calibration.enrolled);
  if (!model.manual_thresholds) return;
  property("manual.match", model.manual_thresholds->match);
  property("manual.residual", model.manual_thresholds->residual);
}

}  // namespace

void write_tables(Database& database, const Project& project, const Revision& revision,
                  const Job& job) {
  const auto write = [&](const std::string& key, const auto& value, bool /*if_present*/ = false) {
    database.set_property(key, value);
  };
  database.execute(fmt::format("BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                               kApplicationId, kVersion, kSchema));
  write("revision", revision);
  write("split.protocol", to_string(project.protocol));
  project_properties(write, project);
  for (const auto& [option, value] : project.faces.import_choices) write("import." + option, value);
  write("trained", project.model.has_value());
  write_images(database, project, job);
  if (const std::optional<Model>& model = project.model) {
    model_properties(write, *model, *model->basis);
    // Training gives spare components back, but nothing would an imported model's.
    write_vectors(database, *model, project.imported ? model->basis->count() : model->recipe.span(),
                  job);
  }
  Statement skipped(database, "INSERT INTO skipped VALUES (?, ?, ?)");
  for (int id = 0; const SkippedFile& file : project.faces.skipped)
    skipped.run(id++, file.path, file.reason.text());
  write_split_and_report(database, project);
  write("checksum", database.checksum());
  database.execute("COMMIT");
}

Project read_tables(Database& database, const Job& job) {
  const auto read = [&]<typename T>(const std::string& key, T& value, bool if_present = false) {
    value = if_present ? database.property<std::optional<T>>(key).value_or(value)
                       : database.property<T>(key);
  };
  Project project;
  const auto protocol = database.property<std::optional<std::string>>("split.protocol");
  if (protocol) project.protocol = parse_protocol(*protocol);
  project_properties(read, project);
  Statement choice(database,
                   "SELECT substr(key, 8), value FROM properties WHERE key GLOB 'import.*'");
  for (std::string option, value; choice.next(option, value);)
    project.faces.import_choices[option] = value;
  Descriptions descriptions;
  if (database.property<bool>("trained")) {
    Model& model = project.model.emplace();
    const auto basis = std::make_shared<Basis>();
    model.basis = basis;
    if (database.property<std::optional<double>>("manual.match"))
      model.manual_thresholds = Thresholds{};
    model_properties(read, model, *basis);
    descriptions = read_vectors(database, model, *basis);
  }
  read_images(database, project, job);
  Statement skipped(database, "SELECT path, reason FROM skipped ORDER BY id");
  for (std::string path, reason; skipped.next(path, reason);)
    project.faces.skipped.push_back({path, Message(reason)});
  if (protocol) read_split_and_report(database, project);

  const std::optional<std::string> inconsistency = find_inconsistency(project);
  database.require(!inconsistency, inconsistency.value_or(""));
  database.require(database.property<std::int64_t>("checksum") == database.checksum(), "checksum");
  if (project.model) restore_comparison(database, project, std::move(descriptions), job);
  return project;
}

}  // namespace eigenface::project_format
