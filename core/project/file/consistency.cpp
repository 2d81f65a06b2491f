#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/images/planes.h"
#include "core/project/file/tables.h"
#include "core/recognition/pixels/classifiers/kinds.h"
#include "core/recognition/samples.h"

namespace eigenface::project_format {
namespace {

bool is_plausible_place(double coordinate) {
  constexpr double kFarthest = 1e6;
  return std::abs(coordinate) < kFarthest;
}

bool location_fits(const FaceLocation& location) {
  const Box& box = location.box;
  const Eyes eyes = location.eyes.value_or(Eyes{});
  return box.width > 0 && box.height > 0 &&
         std::ranges::all_of(std::array{box.x, box.y, box.width, box.height}, is_plausible_place) &&
         std::ranges::all_of(std::array{eyes.left.x, eyes.left.y, eyes.right.x, eyes.right.y},
                             is_plausible_place);
}

bool colour_fits(const ColourImage& colour, Size size) {
  return colour.size == size && std::ssize(colour.pixels) == kColourPlanes * size.area();
}

bool image_fits(const FaceImage& image) {
  return image.original && !image.original->empty() &&
         std::ssize(image.original->pixels) == image.original->size.area() &&
         (!image.colour || colour_fits(*image.colour, image.original->size)) &&
         (!image.location || location_fits(*image.location));
}

bool is_finite_variance(double value) { return std::isfinite(value) && value >= 0; }

bool recipe_fits(const Recipe& recipe, const Basis& basis) {
  return recipe.drop >= 0 && recipe.fisher_axes >= 0 && recipe.components >= 0 &&
         recipe.components <= basis.count() - recipe.drop &&
         recipe.dimensions() == basis.dimensions() &&
         parse_classifier(recipe.classifier).word() == recipe.classifier &&
         (basis.scale.empty() || basis.scale.size() == basis.mean.size()) &&
         recipe.false_accept >= 0 && recipe.false_accept <= 1;
}

bool basis_fits(const Basis& basis) {
  const auto is_usable = [](double value) { return std::isfinite(value) && value > 0; };
  constexpr double kRounding = 1.001;
  const double kept = std::accumulate(basis.eigenvalues.begin(), basis.eigenvalues.end(), 0.0);
  return kept <= kRounding * basis.total_variance &&
         std::ssize(basis.eigenvalues) == basis.count() &&
         (basis.count() == 0 || basis.components.columns() == basis.dimensions()) &&
         std::ranges::all_of(basis.eigenvalues, is_usable) &&
         is_finite_variance(basis.total_variance) && basis.samples >= 0;
}

bool gallery_fits(const Gallery& gallery, const Project& project) {
  const auto entry_fits = [&](const GalleryEntry& entry) {
    if (entry.image == -1) return project.imported;
    return entry.image >= 0 && entry.image < project.faces.size() &&
           entry.person == project.faces.images[entry.image].person;
  };
  const auto& [weights, squared_lengths] = gallery.projections;
  return weights.rows() == std::ssize(gallery.entries) &&
         squared_lengths.size() == gallery.entries.size() &&
         (weights.rows() == 0 || weights.columns() == project.model->basis->count()) &&
         std::ranges::all_of(squared_lengths, [](double value) { return std::isfinite(value); }) &&
         std::ranges::all_of(gallery.entries, entry_fits);
}

bool fisher_axes_fit(const FisherAxes& fisher, const Recipe& recipe) {
  return std::ssize(fisher.separations) <= fisher.axes.rows() &&
         (fisher.axes.rows() == 0 || fisher.axes.columns() == recipe.components);
}

/// A comparison that does without weights needs each entry's picture.
bool pictures_fit(const Model& model, const FaceSet& faces) {
  const auto& entries = model.gallery->entries;
  const auto has_picture = [&](const GalleryEntry& entry) {
    return entry.image >= 0 && is_usable(faces.images[entry.image], model.recipe.crop);
  };
  return uses_weights(model.recipe) ||
         ((entries.empty() || !entries[0].mirrored) && std::ranges::all_of(entries, has_picture));
}

/// A threshold may be infinite, but neither negative nor NaN.
bool thresholds_fit(const Thresholds& thresholds) {
  return thresholds.match >= 0 && thresholds.residual >= 0;
}

}  // namespace

std::optional<std::string> find_inconsistency(const Project& project) {
  if (!std::ranges::all_of(project.faces.images, image_fits)) return "images";
  if (!project.model) return std::nullopt;
  const Model& model = *project.model;
  if (!basis_fits(*model.basis)) return "components";
  if (!recipe_fits(model.recipe, *model.basis)) return "recipe";
  if (!gallery_fits(*model.gallery, project)) return "gallery";
  if (!fisher_axes_fit(model.fisher, model.recipe)) return "fisher_axes";
  if (!pictures_fit(model, project.faces)) return "gallery";
  if (!thresholds_fit(model.calibration.thresholds) || !thresholds_fit(model.thresholds()) ||
      !is_finite_variance(model.calibration.misfit_weight)) {
    return "thresholds";
  }
  return std::nullopt;
}

}  // namespace eigenface::project_format
