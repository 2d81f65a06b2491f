#include "ui/pages/enrol/shots.h"

#include "core/base/text.h"
#include "core/images/align.h"
#include "core/live/sittings.h"
#include "core/live/tracker.h"
#include "core/project/heads.h"

namespace eigenface::ui {

Image Shot::thumbnail() const {
  constexpr Size kSize{120, 144};
  if (faces.empty()) return *picture;
  // Wider than the model's view, since people know a face by its outline too.
  const Eyes eyes{{40, 64}, {80, 64}};
  return align(*picture, eyes_of(faces[chosen]), eyes, kSize);
}

Shot make_shot(const FaceImage& picture, const FaceFinder& finder, const Recognizer* recognizer) {
  Shot shot{picture.name, picture.original};
  if (recognizer && recognizer->model().recipe.color) shot.colour = picture.colour;
  const bool finds_faces = !recognizer || recognizer->model().recipe.crop == Crop::Face;
  if (finds_faces) {
    shot.faces = finder.find(*shot.picture);
  } else {
    for (const Recognition& face : recognizer->recognize(*shot.picture)) {
      if (face.location) shot.faces.push_back(*face.location);
    }
  }
  if (picture.location) shot.chosen = put_among(shot.faces, *picture.location);
  shot.is_cropped = !finds_faces && shot.faces.empty();
  return shot;
}

std::vector<FaceImage> images_of(const std::vector<Shot>& shots, const std::string& person,
                                 const FaceSet& enrolled) {
  const int earlier_sittings = last_sitting(enrolled, person);
  std::vector<FaceImage> images;
  for (const Shot& shot : shots) {
    if (!shot.is_usable()) continue;
    FaceImage& image = images.emplace_back(FaceImage{
        .name = shot.name, .person = person, .original = shot.picture, .colour = shot.colour});
    if (shot.sitting > 0)
      image.name =
          name_in_sitting(earlier_sittings + shot.sitting, static_cast<int>(images.size()));
    if (!image.name.empty()) image.name = safe_file_name(person) + '/' + image.name;
    if (shot.faces.empty()) continue;
    // Cutting here, where the faces are known, spares looking for them again.
    std::vector<Box> boxes;
    for (const FaceLocation& face : shot.faces) boxes.push_back(face.box);
    image.location = shot.faces[shot.chosen];
    image = cut_out_head(image, boxes);
  }
  return images;
}

}  // namespace eigenface::ui
