#include <algorithm>

#include "core/features/crowd.h"
#include "core/project/file/properties.h"
#include "core/project/file/tables.h"
#include "core/recognition/fitting/samples.h"
#include "core/recognition/patches/patch_gallery.h"

namespace eigenface::project_format {

void write_patches(Database& database, const PatchGallery& patches) {
  PropertyWriter{database}("patches.crowd", shipped_crowd().checksum);
  Statement insert(database, "INSERT INTO patches VALUES (?, ?)");
  for (int id = 0; id < patches.vectors.count(); ++id)
    insert.run(id, patches.vectors.bytes().row(id));
}

void read_patches(Database& database, Project& project, const Job& job) {
  Model& model = *project.model;
  const std::vector<int> images = unmirrored_images(*model.gallery);
  const auto is_there = [&](int image) {
    return image >= 0 && image < project.faces.size() &&
           is_usable(project.faces.images[image], model.recipe.crop);
  };
  database.require(std::ranges::all_of(images, is_there), "gallery");

  ByteMatrix bytes(static_cast<int>(images.size()), kPatchFeatures);
  Statement row(database, "SELECT vector FROM patches ORDER BY id");
  std::vector<std::uint8_t> vector;
  for (int id = 0; id < bytes.rows(); ++id) {
    database.require(row.next(), "patches");
    row.read(vector);
    database.require(vector.size() == kPatchFeatures, "patches");
    bytes.set_row(id, vector);
  }
  std::int64_t crowd = 0;
  PropertyReader{database}("patches.crowd", crowd);
  PatchVectors vectors(std::move(bytes));
  if (crowd != shipped_crowd().checksum) {
    // Vectors from another crowd cannot be compared with a probe's.
    database.require(images_fit(project.faces), "images");
    vectors = describe_images(project.faces, images, model.recipe.crop, FaceFinder(), job);
  }
  model.patches =
      make_patch_gallery(std::move(vectors), *model.gallery, project.faces, job.quiet());
}

}  // namespace eigenface::project_format
