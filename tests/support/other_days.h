#pragma once

#include "core/recognition/patches/patch_gallery.h"
#include "tests/support/open_set.h"

namespace eigenface::test {

/// Trials of many galleries under the `photos` preset, which describe each photo only once. Only
/// the face in the middle of a photo counts; a photo without one counts as missed.
class OtherDays {
 public:
  OtherDays(FaceSet faces, const FaceFinder& finder);

  int missed() const { return faces_.size() - static_cast<int>(found_.size()); }

  /// Enrols consecutive groups from each person's first five photos. Their others are the probes,
  /// and everyone else is a stranger. `each` is told every group's model and score.
  OpenSetScore enrol_in_groups(
      int people, int from_person = 0,
      const std::function<void(const Model&, const OpenSetScore&)>& each = {}) const;

 private:
  void try_group(std::span<const std::vector<int>> group, const Model& model,
                 OpenSetScore& score) const;

  const FaceFinder& finder_;
  FaceSet faces_;
  std::vector<int> found_;
  PatchVectors vectors_;  ///< A row for each of `found_`.
};

}  // namespace eigenface::test
