#include "ui/figures/basis/face_cloud.h"

#include <algorithm>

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

}  // namespace

int FaceCloud::member_of(int image) const {
  const auto found =
      std::ranges::find(members, image, [](const Member& m) { return m.entry.image; });
  return image < 0 || found == members.end() ? -1 : static_cast<int>(found - members.begin());
}

QImage FaceCloud::picture(int member) const {
  return to_qimage(
      entry_face(model, faces, members[member].entry, weights.row(member), model.recipe.light));
}

FaceCloud make_cloud(Model model, FaceSet faces, const Job& job) {
  const Gallery trained =
      filtered(*model.gallery, [](const auto& entry) { return !entry.mirrored; });
  Gallery all = extended(trained, held_out_samples(faces, model.recipe, job), *model.basis, job);
  FaceCloud cloud{std::move(model), std::move(faces), {}, {}, std::move(all.projections.weights)};
  for (const GalleryEntry& entry : all.entries)
    cloud.members.push_back({entry, -1, cloud.members.size() >= trained.entries.size()});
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
