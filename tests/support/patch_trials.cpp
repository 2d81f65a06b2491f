#include "tests/support/patch_trials.h"

#include <algorithm>
#include <cmath>

#include "core/recognition/patches/patch_comparison.h"
#include "core/recognition/preparation.h"
#include "core/recognition/samples.h"

namespace eigenface::test {
namespace {

constexpr int kPosesInSitting = 25;

Role across_sittings(int place, bool is_enrolled) {
  if (place < kPosesInSitting) return is_enrolled ? Role::Enrolled : Role::Unused;
  return place < 2 * kPosesInSitting ? Role::Probe : Role::Unused;
}

template <typename T>
std::span<const T> part_of(const std::vector<T>& people, Half half) {
  if (half == Half::Both) return people;
  const std::size_t middle = people.size() / 2;
  return half == Half::First ? std::span(people).first(middle) : std::span(people).subspan(middle);
}

std::vector<int> all_usable(const FaceSet& faces, Crop crop) {
  return usable_images(faces, consecutive(0, faces.size()), crop);
}

}  // namespace

Roles first_enrolled(int pictures) {
  return [pictures](int place) { return place < pictures ? Role::Enrolled : Role::Probe; };
}

Role ten_frames(int place) { return across_sittings(place, 7 * place % kPosesInSitting < 10); }
Role first_ten_frames(int place) { return across_sittings(place, place < 10); }
Role one_frame(int place) { return across_sittings(place, place == kPosesInSitting / 2); }

Role turned_heads(int place) {
  if (place < 2 * kPosesInSitting) return Role::Unused;
  return place % 2 == 0 ? Role::Enrolled : Role::Probe;
}

OpenSetScore Outcomes::named(const ScoreRule& rule, double false_accept) const {
  const double threshold = 1 - rule.full_score(people, false_accept);
  const auto passes = [&](const PatchScore& face) {
    return rule.match_distance(face) <= threshold;
  };
  return {.strangers = static_cast<int>(strangers.size()),
          .strangers_named = static_cast<int>(std::ranges::count_if(strangers, passes)),
          .enrolled = friends,
          .enrolled_named = static_cast<int>(std::ranges::count_if(ranked_first, passes)),
          .enrolled_first = static_cast<int>(ranked_first.size())};
}

FaceSet half_of(FaceSet faces, Half half) {
  const std::vector<std::string> everyone = people_of(faces);
  std::erase_if(faces.images, [&](const FaceImage& image) {
    return std::ranges::count(part_of(everyone, half), image.person) == 0;
  });
  return faces;
}

FaceSet with_middle_faces(FaceSet faces, const FaceFinder& finder) {
  std::vector<Message> notes;
  faces = locate_faces(std::move(faces), finder, notes);
  for (FaceImage& image : faces.images) {
    if (!image.location) continue;
    const Point centre = image.location->box.centre();
    const auto [width, height] = image.original->size;
    if (std::hypot(centre.x - width / 2.0, centre.y - height / 2.0) > width / 6.0)
      image.location.reset();
  }
  return faces;
}

PatchTrials::PatchTrials(const FaceSet& faces, const FaceFinder& finder, Crop crop)
    : splits_(
          PatchVectors(describe_images(faces, all_usable(faces, crop), crop, {}, finder, {}).bytes),
          {}) {
  std::vector<int> row_of(faces.size(), -1);
  int row = 0;
  for (const int image : all_usable(faces, crop)) row_of[image] = row++;
  for (const std::vector<int>& images : images_by_person(faces))
    rows_.push_back(select(row_of, images));
}

Outcomes PatchTrials::enrol(int people, const Roles& roles, Half half) const {
  const std::span<const std::vector<int>> everyone = part_of(rows_, half);
  const int count = static_cast<int>(everyone.size());
  Outcomes outcomes{people, 0, {}, {}};
  for (int first = 0; first < count; ++first) {
    std::vector<int> gallery;
    std::vector<int> enrolled;
    std::vector<int> probes;
    std::vector<int> probed;
    for (int person = 0; person < count; ++person) {
      const std::vector<int>& rows = everyone[(first + person) % count];
      for (int place = 0; place < std::ssize(rows); ++place) {
        const Role role = roles(place);
        outcomes.friends += person < people && role == Role::Probe;
        if (role == Role::Unused || rows[place] < 0) continue;
        const bool joins = person < people && role == Role::Enrolled;
        (joins ? gallery : probes).push_back(rows[place]);
        (joins ? enrolled : probed).push_back(person);
      }
    }
    if (gallery.empty()) continue;
    const std::vector<PatchScore> scores = splits_.best_scores(gallery, enrolled, probes, {});
    for (std::size_t i = 0; i < probes.size(); ++i) {
      if (probed[i] >= people) outcomes.strangers.push_back(scores[i]);
      if (probed[i] == scores[i].person) outcomes.ranked_first.push_back(scores[i]);
    }
  }
  return outcomes;
}

}  // namespace eigenface::test
