#include "core/recognition/model.h"

#include <algorithm>
#include <set>

#include "core/base/eigen_view.h"
#include "core/base/text.h"
#include "core/recognition/samples.h"

namespace eigenface {

std::vector<std::string> people_of(const Gallery& gallery) {
  std::set<std::string, decltype(&natural_less)> names(natural_less);
  for (const GalleryEntry& entry : gallery.entries) {
    if (!entry.person.empty()) names.insert(entry.person);
  }
  return {names.begin(), names.end()};
}

std::vector<int> unmirrored_images(const Gallery& gallery) {
  std::vector<int> images;
  for (const GalleryEntry& entry : gallery.entries) {
    if (!entry.mirrored) images.push_back(entry.image);
  }
  return images;
}

Gallery filtered(const Gallery& gallery, const std::function<bool(const GalleryEntry&)>& keep) {
  std::vector<int> rows;
  for (int row = 0; row < std::ssize(gallery.entries); ++row) {
    if (keep(gallery.entries[row])) rows.push_back(row);
  }
  return {select(gallery.entries, rows), select(gallery.projections, rows)};
}

Model with_components(Model model, int components) {
  const int most = model.basis->count() - model.recipe.drop;
  model.recipe.components = std::min(std::max(components, 1), most);
  return model;
}

std::vector<float> fisherface(const Model& model, int axis) {
  const auto mix = view(model.fisher.axes).row(axis);
  std::vector<float> face(model.basis->dimensions());
  Eigen::Map<Eigen::RowVectorXf> pixels(face.data(), std::ssize(face));
  for (int i = 0; i < mix.size(); ++i) {
    pixels += mix[i] * view(model.basis->components).row(model.recipe.drop + i);
  }
  pixels.normalize();
  return face;
}

}  // namespace eigenface
