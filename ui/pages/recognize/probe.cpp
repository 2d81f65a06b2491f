#include "ui/pages/recognize/probe.h"

#include "core/images/planes.h"
#include "core/live/tracker.h"
#include "core/project/heads.h"
#include "core/recognition/preparation.h"

namespace eigenface::ui {

namespace {

std::vector<Recognition> recognize_at(std::span<const FaceLocation> places, const Image& picture,
                                      const Recognizer& recognizer) {
  std::vector<Recognition> faces;
  for (const FaceLocation& place : places)
    faces.push_back(recognizer.recognize_at(picture, place, kPeopleListed));
  give_each_name_once(faces);
  return faces;
}

Findings recognize_all(const Probe& probe, const Recognizer& recognizer) {
  const Recipe& recipe = recognizer.model().recipe;
  if (probe.is_taken_whole) {
    const FaceImage whole{{}, {}, probe.image, {}, false, probe.colour};
    return {{recognizer.recognize_prepared(*prepare_face(whole, recipe), kPeopleListed)}};
  }
  const Image picture =
      recipe.color && probe.colour ? to_planes(*probe.colour) : Image(*probe.image);
  std::vector<FaceLocation> places = probe.places;
  if (places.empty()) {
    Findings found{recognizer.recognize(picture, kPeopleListed)};
    if (!probe.location) return found;
    places = found.places();
  }
  const int chosen = probe.location ? put_among(places, *probe.location) : 0;
  return {recognize_at(places, picture, recognizer), chosen};
}

}  // namespace

Probe probe_of(const Document& document) {
  if (document.picture()) return {*document.picture()};
  const FaceImage* image = document.selected_image();
  if (!image) return {};
  const bool whole = document.model()->recipe.crop == Crop::None;
  const auto location = whole ? std::nullopt : image->location;
  return {{QString::fromStdString(image->name), image->original, location, image->colour}, whole};
}

std::vector<FaceLocation> Findings::places() const {
  std::vector<FaceLocation> all;
  for (const Recognition& face : faces) {
    if (face.location) all.push_back(*face.location);
  }
  return all;
}

Findings examine(const Probe& probe, const Recognizer& recognizer, const FaceSet& faces) {
  Findings findings = recognize_all(probe, recognizer);
  const FaceImage* twin =
      find_twin(faces, {{}, {}, probe.image, findings.faces[findings.chosen].location});
  if (twin) findings.twin = *twin;
  return findings;
}

}  // namespace eigenface::ui
