// Aligning a face makes its verdict surer, but loses a head that is turned. So pictures that are
// cropped already are compared whole, and the aligned face is a second look: it can confirm a name,
// but never change or withhold one.

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/recognition/patches/patch_comparison.h"

namespace eigenface {
namespace {

Model as_aligned(Model model, std::shared_ptr<const Gallery> located) {
  model.recipe.crop = Crop::Face;
  model.gallery = std::move(located);
  return model;
}

/// Each row holds the whole picture's description, and then the aligned face's.
Descriptions aligned_half(const Descriptions& both) {
  if (!both.bytes) return {};
  auto bytes = std::make_shared<ByteMatrix>(both.bytes->rows(), both.bytes->columns() / 2);
  for (int row = 0; row < bytes->rows(); ++row)
    bytes->set_row(row, both.bytes->row(row).last(bytes->columns()));
  return {both.stamp, both.images, std::move(bytes), Crop::Face};
}

double total_agreement(const Likeness& likeness) {
  const std::span<const double> parts = likeness.agreement.values();
  return std::accumulate(parts.begin(), parts.end(), 0.0);
}

class SecondLook : public Comparison {
 public:
  SecondLook(std::shared_ptr<const Comparison> whole, std::shared_ptr<const Comparison> aligned,
             std::shared_ptr<const Gallery> located)
      : whole_(std::move(whole)), aligned_(std::move(aligned)), located_(std::move(located)) {}

  Calibration calibrate(const Model& model, const Samples& samples, const PcaWorkspace& workspace,
                        const Job& job) const override {
    // A stranger gets two chances, and the score needed was fitted to aligned faces alone.
    constexpr double kStricter = 8;
    Model one_look = model;
    one_look.recipe.false_accept /= kStricter;
    Calibration calibration = whole_->calibrate(one_look, samples, workspace, job);
    // These trials saw the first look alone, and would promise too few strangers.
    calibration.strangers.clear();
    return calibration;
  }

  Scorer scorer(const Model& model, const FaceFinder& finder) const override {
    const auto aligned_model = std::make_shared<Model>(as_aligned(model, located_));
    return [&finder, aligned_model, first = whole_->scorer(model, finder),
            second = aligned_->scorer(*aligned_model, finder)](const ProbeFace& probe) {
      Measurement measured = first(probe);
      PersonMatch& chosen = measured.scores.front();
      if (chosen.match <= aligned_model->thresholds().match) return measured;
      const auto faces = finder.find(probe.picture, FaceFinder::Effort::MainFace);
      if (faces.empty()) return measured;
      Measurement again = second({probe.picture, faces[0], probe.face, probe.projection});
      const PersonMatch& best = again.scores.front();
      if (best.person != chosen.person || best.match >= chosen.match) return measured;
      chosen = {chosen.person, chosen.entry, best.score, best.needed, best.match};
      measured.compared = std::move(again.compared);
      return measured;
    };
  }

  ScoreKind score_kind(const Model& model) const override { return whole_->score_kind(model); }

  Likeness likeness(const Model& model, const Image& compared, int entry,
                    const FaceFinder& finder) const override {
    const Likeness whole = whole_->likeness(model, compared, entry, finder);
    const auto located = std::ranges::find(located_->entries, model.gallery->entries[entry]);
    if (located == located_->entries.end()) return whole;
    const Likeness aligned =
        aligned_->likeness(as_aligned(model, located_), compared,
                           static_cast<int>(located - located_->entries.begin()), finder);
    // A face agrees with the picture that is framed like it.
    return total_agreement(aligned) > total_agreement(whole) ? aligned : whole;
  }

  Descriptions descriptions() const override {
    Descriptions both = whole_->descriptions();
    const Descriptions aligned = aligned_->descriptions();
    auto bytes = std::make_shared<ByteMatrix>(both.bytes->rows(), 2 * both.bytes->columns());
    for (int row = 0, next = 0; row < bytes->rows(); ++row) {
      const auto rest = std::ranges::copy(both.bytes->row(row), bytes->row(row).begin()).out;
      if (both.images[row].location) std::ranges::copy(aligned.bytes->row(next++), rest);
    }
    both.bytes = std::move(bytes);
    return both;
  }

 private:
  std::shared_ptr<const Comparison> whole_;
  std::shared_ptr<const Comparison> aligned_;
  std::shared_ptr<const Gallery> located_;
};

}  // namespace

std::shared_ptr<const Comparison> compare_with_second_look(const Model& model, const FaceSet& faces,
                                                           const Descriptions& known,
                                                           const FaceFinder& finder,
                                                           const Job& job) {
  const auto whole = compare_by_patches(model, faces, known, finder, job);
  const auto is_located = [&](const GalleryEntry& entry) {
    return faces.images[entry.image].location.has_value();
  };
  const auto located = std::make_shared<const Gallery>(filtered(*model.gallery, is_located));
  if (located->entries.empty()) return whole;
  const auto aligned =
      compare_by_patches(as_aligned(model, located), faces, aligned_half(known), finder, job);
  return std::make_shared<SecondLook>(whole, aligned, located);
}

}  // namespace eigenface
