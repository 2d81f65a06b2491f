#include "core/lessons/lesson_split.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <opencv2/core.hpp>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/images/transform.h"

namespace eigenface::lessons {
namespace {

/// How many times further a probe is from anyone else than from its own person.
double lead_of(const FaceImage& probe, const FaceSet& gallery) {
  double own = std::numeric_limits<double>::infinity();
  double others = own;
  for (const FaceImage& known : gallery.images) {
    double& closest = known.person == probe.person ? own : others;
    closest = std::min(closest, pixel_distance(*probe.original, *known.original));
  }
  // A copy of a known picture would teach nothing.
  return own > 0 ? others / own : 0;
}

void put_clearest_first(std::vector<FaceImage>& probes, const FaceSet& gallery) {
  std::map<std::string, double> lopsidedness;
  std::map<std::string, double> lead;
  for (const FaceImage& probe : probes) {
    lopsidedness[probe.person] = pixel_distance(*probe.original, mirrored(*probe.original));
    lead[probe.person] = lead_of(probe, gallery);
  }
  std::ranges::stable_sort(probes, {}, [&](const FaceImage& p) { return lopsidedness[p.person]; });
  std::ranges::stable_sort(probes.begin(), probes.end() - std::ssize(probes) / 2, std::greater{},
                           [&](const FaceImage& p) { return lead[p.person]; });
}

}  // namespace

double pixel_distance(const Image& a, const Image& b) { return cv::norm(a.pixels, b.pixels); }

LessonSplit split_for_lesson(const FaceSet& sample) {
  const std::vector<std::vector<int>> people = images_by_person(sample);
  const int count = static_cast<int>(people.size());
  const int known = count < 3 ? count : count - std::max(1, count / 10);
  LessonSplit split;
  for (int person = 0; person < count; ++person) {
    for (const int index : people[person]) {
      const bool probe = people[person].size() > 1 && index == people[person].back();
      auto& place = person >= known ? split.strangers : probe ? split.probes : split.gallery.images;
      place.push_back(sample.images[index]);
    }
  }
  if (known < 2 || split.probes.empty()) {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("This lesson needs two named people, with two or more images each."),
                Message::tr("Open a set with a folder for each person, or name the faces on the "
                            "Faces page."));
  }
  put_clearest_first(split.probes, split.gallery);
  return split;
}

Image clutter(Size size, int seed) {
  Random random(seed);
  Image picture(size, 128);
  const double unit = std::min(size.width, size.height);
  for (int shape = 0; shape < 160; ++shape) {
    const Point middle{random.uniform(0, size.width), random.uniform(0, size.height)};
    const Point reach{unit * random.uniform(0.02, 0.15), unit * random.uniform(0.02, 0.15)};
    const auto level = static_cast<std::uint8_t>(10 + random.below(236));
    for (int y = 0; y < size.height; ++y) {
      if (std::abs(y - middle.y) > reach.y) continue;
      for (int x = 0; x < size.width; ++x) {
        const double across = std::abs(x - middle.x) / reach.x;
        const double down = shape % 2 == 0 ? (y - middle.y) / reach.y : 0;
        if (across * across + down * down < 1) picture.at(x, y) = level;
      }
    }
  }
  return picture;
}

}  // namespace eigenface::lessons
