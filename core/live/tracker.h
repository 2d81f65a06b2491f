#pragma once

#include <deque>
#include <utility>
#include <vector>

#include "core/recognition/recognizer.h"

namespace eigenface {

/// The area that two boxes share, over the area that they cover: from 0 to 1.
double overlap(const Box& a, const Box& b);
/// Puts `meant` in the place of the same face, or adds it, and gives its position.
int put_among(std::vector<FaceLocation>& faces, const FaceLocation& meant);

struct TrackedFace {
  int id = 0;          ///< The same for as long as the face stays in view.
  Box box;             ///< Smoothed over the last frames.
  Recognition latest;  ///< What the newest frame with this face says.
  Recognition steady;  ///< The newest result that has the verdict and name to show.
};

/// Follows faces from frame to frame, so that one odd frame changes neither a box nor a name.
class Tracker {
 public:
  /// A name goes when this many frames in a row say otherwise.
  static constexpr int kFramesToChange = 5;
  /// A face that the detector misses keeps its box for this many frames.
  static constexpr int kFramesToLose = 6;

  /// Takes one frame's results, each with a location. Gives the faces in view, the oldest first.
  /// No two of them have one name.
  std::vector<TrackedFace> follow(std::vector<Recognition> results);

 private:
  using Vote = std::pair<Verdict, std::string>;  ///< And the name, if it gives one.
  struct Track {
    TrackedFace face;
    std::deque<Vote> votes{};  ///< The newest first.
    int missed = 0;
  };

  static void update(Track& track, Recognition result);

  std::vector<Track> tracks_;
  int next_id_ = 0;
};

}  // namespace eigenface
