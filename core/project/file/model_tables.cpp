#include <fmt/format.h>

#include <memory>
#include <utility>

#include "core/project/file/tables.h"
#include "core/recognition/samples.h"
#include "core/recognition/training.h"

namespace eigenface::project_format {
namespace {

/// Formats 1 and 2 name one of their three match rules here.
std::optional<std::string> earlier_rule(Database& database) {
  return database.property<std::optional<std::string>>("calibration.measure");
}

/// Stacks a table's vectors. Their lengths are checked first, so it allocates no more than the
/// file holds.
template <typename T = float>
Matrix<T> read_matrix(Database& database, const std::string& table) {
  const auto measured = [&](const char* what) {
    return database.value_of<int>(fmt::format("SELECT {} FROM {}", what, table));
  };
  database.require(measured("count(DISTINCT length(vector))") <= 1, table);
  const int bytes = measured("ifnull(max(length(vector)), 0)");
  Matrix<T> matrix(measured("count(*)"), bytes / static_cast<int>(sizeof(T)));
  Statement row(database, fmt::format("SELECT vector FROM {} ORDER BY id", table));
  std::vector<T> vector;
  for (int r = 0; r < matrix.rows(); ++r) {
    database.require(row.next(vector) && std::ssize(vector) == matrix.columns(), table);
    matrix.set_row(r, vector);
  }
  return matrix;
}

std::vector<double> read_column(Database& database, const char* column, const char* table) {
  std::vector<double> values;
  Statement row(database,
                fmt::format("SELECT {0} FROM {1} WHERE {0} NOT NULL ORDER BY id", column, table));
  for (double value = 0; row.next(value);) values.push_back(value);
  return values;
}

Gallery read_gallery(Database& database) {
  Gallery gallery;
  Statement row(
      database,
      "SELECT name, person, ifnull(image, -1) AS image, mirrored FROM gallery ORDER BY id");
  for (GalleryEntry entry; row.next(entry.name, entry.person, entry.image, entry.mirrored);)
    gallery.entries.push_back(entry);
  gallery.projections = {read_matrix(database, "gallery"),
                         read_column(database, "squared_length", "gallery")};
  return gallery;
}

}  // namespace

void write_vectors(Database& database, const Model& model, int count, const Job& job) {
  Statement component(database, "INSERT INTO components VALUES (?, ?, ?)");
  for (int id = 0; id < count; ++id) {
    job.throw_if_stopped();
    component.run(id, model.basis->eigenvalues[id], model.basis->components.row(id));
  }

  Statement face(database, "INSERT INTO gallery VALUES (?, ?, ?, nullif(?, -1), ?, ?, ?)");
  const auto& [weights, squared_lengths] = model.gallery->projections;
  for (int id = 0; id < weights.rows(); ++id) {
    const GalleryEntry& entry = model.gallery->entries[id];
    face.run(id, entry.name, entry.person, entry.image, entry.mirrored, squared_lengths[id],
             weights.row(id).first(count));
  }

  Statement axis(database, "INSERT INTO fisher_axes VALUES (?, ?, ?)");
  const FisherAxes& fisher = model.fisher;
  for (int id = 0; id < fisher.axes.rows(); ++id) {
    const bool separates = id < std::ssize(fisher.separations);
    axis.run(id, separates ? std::optional(fisher.separations[id]) : std::nullopt,
             fisher.axes.row(id));
  }

  const Descriptions descriptions = model.comparison->descriptions();
  if (!descriptions.bytes) return;
  database.set_property("patches.crowd", descriptions.stamp);
  Statement patches(database, "INSERT INTO patches VALUES (?, ?)");
  for (int id = 0; id < descriptions.bytes->rows(); ++id)
    patches.run(id, descriptions.bytes->row(id));
}

Descriptions read_vectors(Database& database, Model& model, Basis& basis) {
  basis.eigenvalues = read_column(database, "eigenvalue", "components");
  basis.components = read_matrix(database, "components");
  if (basis.count() == 0) basis.components = Matrix<float>(0, basis.dimensions());
  model.gallery = std::make_shared<const Gallery>(read_gallery(database));
  model.fisher = {read_matrix(database, "fisher_axes"),
                  read_column(database, "separation", "fisher_axes")};
  // The checksum also counts an earlier rule's mean faces, and patches that are out of date.
  if (earlier_rule(database)) read_matrix(database, "portraits");
  const auto stamp = database.property<std::optional<std::int64_t>>("patches.crowd");
  if (!stamp) return {};
  return {*stamp, {}, std::make_shared<ByteMatrix>(read_matrix<std::uint8_t>(database, "patches"))};
}

void restore_comparison(Database& database, Project& project, Descriptions saved, const Job& job) {
  Model& model = *project.model;
  if (saved.bytes) {
    const std::vector<int> images = unmirrored_images(*model.gallery);
    database.require(!uses_weights(model.recipe) && std::ssize(images) == saved.bytes->rows(),
                     "patches");
    saved.images = select(project.faces.images, images);
    saved.crop = model.recipe.crop;
  }
  model.comparison = fit_comparison(model, project.faces, saved, FaceFinder(), job);
  const std::optional<std::string> rule = earlier_rule(database);
  // A distance set by hand, as in an imported model, keeps its meaning: it has no misfit in it.
  if (rule == "nearest-neighbor" && model.manual_thresholds) return;
  const bool is_described_anew = saved.stamp != model.comparison->descriptions().stamp;
  // A threshold set by hand means nothing on the scale of another crowd.
  if (is_described_anew) model.manual_thresholds.reset();
  if (rule || is_described_anew) model = retune(std::move(model), project.faces, job);
}

}  // namespace eigenface::project_format
