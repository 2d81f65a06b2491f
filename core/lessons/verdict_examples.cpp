#include "core/lessons/verdict_examples.h"

#include <algorithm>

#include "core/images/transform.h"
#include "core/recognition/training.h"

namespace eigenface::lessons {
namespace {

/// Adds a chequered pattern, less the part of it that lies in face space.
Image disguised(Image face, const Model& model) {
  const Basis& basis = *model.basis;
  const int span = model.recipe.span();
  const std::vector<float> wanted = reconstruct(basis, project(basis, face.pixels, span).weights);
  const int side = std::max(1, face.size.width / 15);
  std::vector<float> levels(wanted.size());
  for (int d = 0; d < basis.dimensions(); ++d) {
    const bool light = (d % face.size.width / side + d / face.size.width / side) % 2 == 0;
    levels[d] = wanted[d] + (light ? 80.0F : -80.0F);
  }
  // Clipping to bytes moves the weights again, so the correction is repeated.
  for (int round = 0; round < 8; ++round) {
    face = to_image(levels, face.size);
    const std::vector<float> got = reconstruct(basis, project(basis, face.pixels, span).weights);
    for (int d = 0; d < basis.dimensions(); ++d) levels[d] += wanted[d] - got[d];
  }
  return to_image(levels, face.size);
}

}  // namespace

VerdictExamples make_verdict_examples(const FaceSet& sample, int components,
                                      const FaceFinder& finder, const Job& job) {
  VerdictExamples examples{split_for_lesson(sample)};
  examples.model = train(examples.split.gallery, {.components = components}, finder, job).model;
  examples.model.calibration = {};  // So that a match is the plain distance, even with few people.
  const Recognizer recognizer(examples.model, finder);
  for (const Case kind : {Case::Friend, Case::Stranger, Case::Impostor, Case::Clutter}) {
    const auto& faces = kind == Case::Stranger ? examples.split.strangers : examples.split.probes;
    std::vector<Recognition>& of_kind = examples.cases.emplace_back(faces.size());
    parallel_for(static_cast<int>(faces.size()), job, [&](int i) {
      Image picture = *faces[i].original;
      if (kind == Case::Impostor) picture = disguised(picture, examples.model);
      if (kind == Case::Clutter) picture = clutter(picture.size, i);
      of_kind[i] = recognizer.recognize_prepared(picture, 3);
    });
    if (kind == Case::Friend) examples.probes = of_kind;
    std::ranges::stable_sort(of_kind, {}, &Recognition::match);
    if (kind == Case::Stranger || kind == Case::Clutter) std::ranges::reverse(of_kind);
  }
  for (int level = 0; level < 256; level += 16) {
    const Recognition wall = recognizer.recognize_prepared(
        Image(examples.model.recipe.size, static_cast<std::uint8_t>(level)));
    if (level == 0 || wall.residual < examples.wall.residual) examples.wall = wall;
  }
  const std::vector<Recognition>& friends = examples.cases.front();
  examples.model.manual_thresholds =
      Thresholds{.match = 1.05 * friends[3 * friends.size() / 4].match,
                 .residual = 1.4 * std::ranges::max(friends, {}, &Recognition::residual).residual};
  return examples;
}

}  // namespace eigenface::lessons
