#include "core/project/split.h"

#include <algorithm>

#include "core/recognition/samples.h"

namespace eigenface {
namespace {

bool holds_out_any(const FaceSet& faces) {
  return std::ranges::any_of(faces.images, &FaceImage::held_out);
}

}  // namespace

bool has_split(const Project& project) {
  return project.protocol.kind != Protocol::Kind::HeldOut || holds_out_any(project.faces);
}

Protocol protocol_of(const Project& project) {
  const Protocol& chosen = project.protocol;
  const bool stands =
      chosen.kind != Protocol::Kind::HeldOut &&
      std::ranges::equal(project.faces.images, divided(project.faces, chosen).images, {},
                         &FaceImage::held_out, &FaceImage::held_out);
  if (stands) return chosen;
  return with_rule(chosen, parse_protocol(holds_out_any(project.faces) ? "held-out" : "kfold:5"));
}

Project with_protocol(Project project, const Protocol& protocol) {
  std::vector<FaceImage>& images = project.faces.images;
  if (protocol_of(project).kind == Protocol::Kind::HeldOut) {
    for (FaceImage& image : images) image.marked_for_test = image.held_out;
  }
  if (protocol.kind != Protocol::Kind::HeldOut) {
    project.faces = divided(std::move(project.faces), protocol);
  } else if (std::ranges::any_of(images, &FaceImage::marked_for_test)) {
    for (FaceImage& image : images) image.held_out = image.marked_for_test;
  }
  project.protocol = protocol;
  return project;
}

Project with_test_set(Project project, const FaceSet& test) {
  const bool is_by_rule = protocol_of(project).kind != Protocol::Kind::HeldOut;
  FaceSet& faces = project.faces;
  std::erase_if(faces.images, [&](const FaceImage& image) {
    return is_by_rule ? image.marked_for_test : image.held_out;
  });
  for (FaceImage& image : faces.images) image.held_out = image.marked_for_test = false;
  for (const FaceImage& image : test.images) faces.images.emplace_back(image).held_out = true;
  append(faces.skipped, test.skipped);
  append(faces.notes, test.notes);
  project.protocol = with_rule(project.protocol, {Protocol::Kind::HeldOut});
  return project;
}

}  // namespace eigenface
