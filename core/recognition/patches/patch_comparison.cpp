#include "core/recognition/patches/patch_comparison.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/features/crowd.h"
#include "core/images/transform.h"
#include "core/recognition/patches/patch_splits.h"
#include "core/recognition/pixels/pixel_thresholds.h"
#include "core/recognition/split_scorer.h"

namespace eigenface {
namespace {

/// The picture as patches see it: warped if its face is to be cropped, and otherwise taken whole.
GreyImage patch_view(const GreyImage& picture, const std::optional<FaceLocation>& face,
                     const FaceFinder& finder) {
  return face ? warp_face(picture, *face, finder) : GreyImage(cover(picture, kWarpedSize));
}

std::optional<FaceLocation> face_to_crop(const FaceImage& image, Crop crop) {
  return crop == Crop::Face ? image.location : std::nullopt;
}

/// For each entry, its row of the descriptions. A mirrored copy has none of its own, since patches
/// do not tell a face from its mirror image.
std::vector<int> patch_rows(const Gallery& gallery) {
  std::vector<int> rows;
  int row = -1;
  for (const GalleryEntry& entry : gallery.entries) rows.push_back(entry.mirrored ? row : ++row);
  return rows;
}

class PatchComparison : public Comparison {
 public:
  /// `people` numbers the described faces.
  PatchComparison(Descriptions described, std::vector<int> people, const Job& job)
      : described_(std::move(described)),
        vectors_(described_.bytes),
        matcher_(
            std::move(people),
            [&](std::span<const int> rows) { return vectors_.select(rows).cosines(job); }, job),
        usual_(vectors_, consecutive(0, vectors_.count()), matcher_) {}

  Calibration calibrate(const Model& model, const Samples& samples, const PcaWorkspace& workspace,
                        const Job& job) const override {
    const std::vector<int> rows = patch_rows(*model.gallery);
    std::vector<std::vector<int>> distinct;
    for (const auto& bursts : bursts_by_person(samples, model.recipe.size)) {
      distinct.emplace_back();
      for (const std::vector<int>& burst : bursts) distinct.back().push_back(rows[burst.front()]);
    }
    Calibration calibration = patch_trials(vectors_, distinct, job.quiet());
    const double score =
        ScoreRule{}.full_score(static_cast<int>(distinct.size()), model.recipe.false_accept);
    calibration.thresholds = {.match = std::max(1e-3, 1 - score),
                              .residual = residual_threshold(model, samples, workspace, job)};
    return calibration;
  }

  Scorer scorer(const Model& model, const FaceFinder& finder) const override {
    return [this, &model, &finder, rows = patch_rows(*model.gallery),
            people = number_people(model.gallery->entries)](const ProbeFace& probe) {
      const GreyImage warped = patch_view(probe.picture, probe.location, finder);
      const std::vector<std::uint8_t> description = describe_patches(warped);
      const std::vector<float> conditions = conditions_in(description);
      Measurement measured{
          warped, select(matcher_.distances(vectors_.cosines_with(description)), rows), {}};
      std::vector<Support> ranking = nearest_of_each(people, measured.distances);
      std::ranges::sort(ranking, is_ahead);
      const ScoreRule rule;
      for (const Support& one : ranking) {
        const PatchScore face{one.person, 1 - one.distance,
                              usual_.sameness(one.person, conditions)};
        measured.scores.push_back({model.gallery->entries[one.nearest].person, one.nearest,
                                   face.score, (1 - model.thresholds().match) * rule.share(face),
                                   rule.match_distance(face)});
      }
      return measured;
    };
  }

  ScoreKind score_kind(const Model& /*model*/) const override {
    return {.name = Message::tr("Likeness of patches"),
            .grounds = Message::tr("its patches match theirs with a score of {0}, and a name "
                                   "needs at least {1}"),
            .higher_is_better = true,
            .near_miss = 0.85};
  }

  Likeness likeness(const Model& model, const Image& compared, int entry,
                    const FaceFinder& finder) const override {
    // Two photos of one person from different days reach this cosine in their best blocks.
    constexpr double kFullAgreement = 0.4;
    const FaceImage& image = described_.images[patch_rows(*model.gallery)[entry]];
    const GreyImage nearest =
        patch_view(*image.original, face_to_crop(image, described_.crop), finder);
    Matrix<double> agreement = patch_agreement(compared, nearest);
    for (double& share : agreement.values()) share *= kBlockRows * kBlockColumns;
    return {nearest, std::move(agreement), kFullAgreement};
  }

  Descriptions descriptions() const override { return described_; }

 private:
  Descriptions described_;
  PatchVectors vectors_;
  PatchMatcher matcher_;
  UsualConditions usual_;
};

class PatchSplitScorer : public SplitScorer {
 public:
  /// Patches need only the names of the samples, not their pixels.
  PatchSplitScorer(const FaceSet& faces, Crop crop, Descriptions& known, const FaceFinder& finder,
                   const Job& job)
      : SplitScorer(faces, {.size = {1, 1}, .crop = crop}, job),
        described_(describe_images(faces, unmirrored_images({samples().entries, {}}), crop, known,
                                   finder, job)),
        splits_(PatchVectors(described_.bytes), job) {
    if (!known.bytes) known = described_;
  }

 private:
  Tally weigh(const Plan& plan, const SplitFit& fit, const Job& job,
              const Visitor& visit) const override {
    const PatchMatcher matcher = splits_.match(fit.gallery, fit.people, job);
    parallel_for(static_cast<int>(fit.probes.size()), job, [&](int probe) {
      const std::vector<double> cosines = splits_.cosines(fit.probes[probe], fit.gallery);
      visit(probe, nearest_of_each(fit.people, matcher.distances(cosines)));
    });
    Tally tally{plan.recipe};
    tally.recipe.components = 0;
    return tally;
  }

  Descriptions described_;
  PatchSplits splits_;
};

}  // namespace

Descriptions describe_images(const FaceSet& faces, std::span<const int> images, Crop crop,
                             const Descriptions& known, const FaceFinder& finder, const Job& job) {
  auto bytes = std::make_shared<ByteMatrix>(static_cast<int>(images.size()), kDescriptionBytes);
  Descriptions described{shipped_crowd().checksum, select(faces.images, images), bytes, crop};
  std::map<const Image*, int> known_rows;
  // A second look keeps its own description after the one that `known.crop` is about.
  if (known.bytes && known.stamp == described.stamp && known.crop == crop &&
      known.bytes->columns() >= kDescriptionBytes &&
      known.bytes->columns() % kDescriptionBytes == 0) {
    for (int row = 0; row < known.bytes->rows(); ++row)
      known_rows[known.images[row].original.get()] = row;
  }
  const auto describe = [&](int i) {
    const FaceImage& image = described.images[i];
    const std::optional<FaceLocation> face = face_to_crop(image, crop);
    const auto row = known_rows.find(image.original.get());
    if (row != known_rows.end() && face_to_crop(known.images[row->second], crop) == face)
      return bytes->set_row(i, known.bytes->row(row->second).first(kDescriptionBytes));
    if (face) finder.load_landmarks(job);
    bytes->set_row(i, describe_patches(patch_view(*image.original, face, finder)));
  };
  parallel_for(bytes->rows(), job, describe, Message::tr("Describing faces by patches"));
  return described;
}

std::shared_ptr<const Comparison> compare_by_patches(const Model& model, const FaceSet& faces,
                                                     const Descriptions& known,
                                                     const FaceFinder& finder, const Job& job) {
  std::vector<GalleryEntry> entries = model.gallery->entries;
  std::erase_if(entries, [](const GalleryEntry& entry) { return entry.mirrored; });
  return std::make_shared<PatchComparison>(describe_images(faces, unmirrored_images(*model.gallery),
                                                           model.recipe.crop, known, finder, job),
                                           number_people(entries), job.quiet());
}

std::unique_ptr<const SplitScorer> split_by_patches(const FaceSet& faces, Crop crop,
                                                    Descriptions& known, const FaceFinder& finder,
                                                    const Job& job) {
  return std::make_unique<PatchSplitScorer>(faces, crop, known, finder, job);
}

}  // namespace eigenface
