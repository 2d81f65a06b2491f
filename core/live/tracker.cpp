#include "core/live/tracker.h"

#include <algorithm>
#include <cmath>

namespace eigenface {
namespace {

constexpr double kOverlapOfSameFace = 0.25;
constexpr int kVotesKept = 12;
/// A rival name also wins when it is this many votes ahead.
constexpr int kLeadToChange = 4;

/// Evens out the detector's jitter, but keeps up with real movement.
Box smoothed(const Box& before, const Box& now) {
  const double share = overlap(before, now) > 0.75 ? 0.4 : 1;
  const auto mix = [&](int a, int b) { return static_cast<int>(std::lround(a + share * (b - a))); };
  return {mix(before.x, now.x), mix(before.y, now.y), mix(before.width, now.width),
          mix(before.height, now.height)};
}

}  // namespace

double overlap(const Box& a, const Box& b) {
  const double width = std::min(a.x + a.width, b.x + b.width) - std::max(a.x, b.x);
  const double height = std::min(a.y + a.height, b.y + b.height) - std::max(a.y, b.y);
  if (width <= 0 || height <= 0) return 0;
  return width * height / (a.width * a.height + b.width * b.height - width * height);
}

int put_among(std::vector<FaceLocation>& faces, const FaceLocation& meant) {
  constexpr double kOverlapOfOneFace = 0.4;
  const auto fit = [&](const FaceLocation& face) { return overlap(face.box, meant.box); };
  auto same = std::ranges::max_element(faces, {}, fit);
  if (same == faces.end() || fit(*same) < kOverlapOfOneFace) same = faces.emplace(faces.end());
  *same = meant;
  return static_cast<int>(same - faces.begin());
}

void Tracker::update(Track& track, Recognition result) {
  TrackedFace& face = track.face;
  std::deque<Vote>& votes = track.votes;
  const Vote shown{face.steady.verdict, face.steady.person};
  const Vote vote{result.verdict, result.person};
  votes.push_front(vote);
  if (std::ssize(votes) > kVotesKept) votes.pop_back();

  const bool contradicted = std::ranges::find(votes, shown) - votes.begin() >= kFramesToChange;
  const auto lead = std::ranges::count(votes, vote) - std::ranges::count(votes, shown);
  // Someone else has taken this place, so the older votes are not about them.
  if (contradicted) votes.erase(votes.begin() + kFramesToChange, votes.end());
  if (vote == shown || contradicted || lead >= kLeadToChange) face.steady = result;
  face.box = smoothed(face.box, result.location->box);
  face.latest = std::move(result);
  track.missed = 0;
}

std::vector<TrackedFace> Tracker::follow(std::vector<Recognition> results) {
  give_each_name_once(results);
  for (Track& track : tracks_) ++track.missed;
  bool anyone_new = false;
  for (Recognition& result : results) {
    const Box box = result.location->box;
    const auto fit = [&](const Track& track) {
      return track.missed > 0 ? overlap(track.face.box, box) : 0;
    };
    auto track = std::ranges::max_element(tracks_, {}, fit);
    if (track == tracks_.end() || fit(*track) < kOverlapOfSameFace) {
      track = tracks_.insert(tracks_.end(), Track{{next_id_++, box, {}, result}});
      anyone_new = true;
    }
    update(*track, std::move(result));
  }
  // A face that appears as another vanishes has probably jumped, and must not leave a box behind.
  std::erase_if(
      tracks_, [&](const Track& track) { return track.missed > (anyone_new ? 0 : kFramesToLose); });

  // A name lingers for some frames, in which another face may have won it.
  std::vector<Recognition> shown;
  for (const Track& track : tracks_) shown.push_back(track.face.steady);
  give_each_name_once(shown);
  std::vector<TrackedFace> faces;
  for (const Track& track : tracks_)
    faces.push_back(
        {track.face.id, track.face.box, track.face.latest, std::move(shown[faces.size()])});
  return faces;
}

}  // namespace eigenface
