#include "ui/figures/basis/face_cloud.h"

#include <algorithm>

#include "core/recognition/preparation.h"
#include "core/recognition/samples.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

namespace {

FaceCloud with_people_numbered(FaceCloud cloud) {
  Gallery all;
  for (const FaceCloud::Member& member : cloud.members) all.entries.push_back(member.entry);
  cloud.people = people_of(all);
  const std::vector<int> people = number_people(all.entries);
  for (int i = 0; i < cloud.size(); ++i) cloud.members[i].person = people[i];
  return cloud;
}

Gallery project_held_out(const Model& model, const FaceSet& faces, const Job& job) {
  const std::vector<int> images =
      usable_images(faces, images_where(faces, &FaceImage::held_out), model.recipe.crop);
  if (images.empty()) return {};
  Recipe recipe = model.recipe;
  recipe.mirror = false;
  const Samples samples = make_samples(faces, images, recipe, job);
  return {samples.entries, project(*model.basis, samples.pixels, model.basis->count(), job)};
}

}  // namespace

int FaceCloud::member_of(int image) const {
  const auto found =
      std::ranges::find(members, image, [](const Member& m) { return m.entry.image; });
  return image < 0 || found == members.end() ? -1 : static_cast<int>(found - members.begin());
}

QImage FaceCloud::picture(int member) const {
  const int image = members[member].entry.image;
  if (image >= 0) return to_qimage(prepare_face(faces.images[image], model.recipe).value());
  return levels_image(reconstruct(*model.basis, weights.row(member)), model.recipe.size);
}

FaceCloud make_cloud(Model model, FaceSet faces, const Job& job) {
  const Gallery trained =
      filtered(*model.gallery, [](const auto& entry) { return !entry.mirrored; });
  const Gallery held_out = project_held_out(model, faces, job);
  FaceCloud cloud{std::move(model), std::move(faces)};
  cloud.weights = {static_cast<int>(trained.entries.size() + held_out.entries.size()),
                   cloud.model.basis->count()};
  for (const Gallery* part : {&trained, &held_out}) {
    for (int row = 0; row < std::ssize(part->entries); ++row) {
      cloud.weights.set_row(cloud.size(), part->projections.weights.row(row));
      cloud.members.push_back({part->entries[row], -1, part == &held_out});
    }
  }
  return with_people_numbered(std::move(cloud));
}

FaceCloud part_of(const FaceCloud& cloud, const std::vector<int>& members) {
  return with_people_numbered({cloud.model,
                               cloud.faces,
                               {},
                               select(cloud.members, members),
                               cloud.weights.select_rows(members)});
}

}  // namespace eigenface::ui
