#pragma once

// Trials of many galleries by patches, which describe each photo only once.

#include <functional>
#include <vector>

#include "core/recognition/patches/patch_splits.h"
#include "tests/support/open_set.h"

namespace eigenface::test {

enum class Role { Unused, Enrolled, Probe };

/// What becomes of a person's picture, by its place among theirs. A stranger shows all but the
/// unused.
using Roles = std::function<Role(int place)>;

/// Enrols so many pictures, and probes with the rest.
Roles first_enrolled(int pictures);

// For `two_sittings`, where each person has 25 poses, the same at a second sitting, and 12 turned.
Role ten_frames(int place);  ///< Enrols ten scattered poses, and probes with the second sitting.
Role first_ten_frames(int place);  ///< The same, but all ten are tilted one way.
Role one_frame(int place);         ///< The same with the frontal pose alone.
Role turned_heads(int place);      ///< Enrols half of the turned poses, and probes with the others.

/// The best scores of all probes, before any rule is applied.
struct Outcomes {
  int people = 0;   ///< In each gallery.
  int friends = 0;  ///< Probes of enrolled people, also those in which no face was found.
  std::vector<PatchScore> ranked_first;  ///< Of those.
  std::vector<PatchScore> strangers;     ///< Of those in which a face was found.

  OpenSetScore named(const ScoreRule& rule = {}, double false_accept = Recipe().false_accept) const;
};

/// The rule's constants are fitted on the first half of a set's people.
enum class Half { Both, First, Second };

FaceSet half_of(FaceSet faces, Half half);

/// For news photos: finds the faces, but takes none that is not in the middle.
FaceSet with_middle_faces(FaceSet faces, const FaceFinder& finder);

class PatchTrials {
 public:
  /// The faces must be located already, if they are to be cropped.
  PatchTrials(const FaceSet& faces, const FaceFinder& finder, Crop crop = Crop::Face);

  /// A group of `people` starts at each person of the half in turn. The others in it are strangers.
  Outcomes enrol(int people, const Roles& roles, Half half = Half::Both) const;

 private:
  /// For each person and place, a row of the splits; -1 where no face was found.
  std::vector<std::vector<int>> rows_;
  PatchSplits splits_;
};

}  // namespace eigenface::test
