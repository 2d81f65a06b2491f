#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "core/base/job.h"
#include "core/lessons/lesson_split.h"
#include "core/recognition/recognizer.h"

namespace eigenface::lessons {

/// What a careless photographer does to a probe.
struct Disturbance {
  double shift = 0;  ///< To the right, as a share of the width.
  double degrees = 0;
  double scale = 1;
  double side_light = 0;  ///< From -1, with the right edge in the dark, to 1, with the left.
};

Image disturbed(const Image& face, const Disturbance& disturbance);

/// The textbook recipe, and three that each change one thing in it.
enum class Repair { None, Alignment, Fisherfaces, LightCorrection };

/// A sample's probes, and two models of its other faces.
struct Trial {
  LessonSplit split;
  Repair repair = Repair::None;
  Model textbook{};
  std::optional<Model> repaired{};  ///< None without a repair, or if it finds no face to align.
};

/// For Fisherfaces each known face gets a side light of its own, since they can ignore only what
/// they have seen vary within a person.
Trial prepare_trial(const FaceSet& sample, Repair repair, int components, const FaceFinder& finder,
                    const Job& job = {});

/// How a model fares with one disturbed probe.
struct Attempt {
  Image seen;       ///< As the model saw it. Empty where the recipe needs a face and finds none.
  int nearest = 0;  ///< The closest image, as a position in the split's gallery.
  /// The distance to the closest image of the right person, and of anyone else.
  double to_own = std::numeric_limits<double>::infinity();
  double to_others = to_own;

  bool right() const { return to_own < to_others; }
};

using Attempts = std::vector<Attempt>;  ///< One for each probe.

int count_right(const Attempts& attempts);

/// The disturbed probes without the repair and with it; or if there is no repair, the probes
/// without the disturbance and with it.
struct Round {
  Attempts before;
  Attempts after;

  /// The first probe whose answer changes the way that the score does, or else the first.
  int telling_probe() const;
};

Round play_round(const Trial& trial, const Disturbance& disturbance, const FaceFinder& finder,
                 const Job& job = {});

}  // namespace eigenface::lessons
