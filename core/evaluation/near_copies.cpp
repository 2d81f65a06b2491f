#include <algorithm>
#include <map>

#include "core/evaluation/summary.h"
#include "core/images/opencv_view.h"
#include "core/images/transform.h"

namespace eigenface {
namespace {

/// Small enough that compression and rescaling average out.
constexpr Size kThumbnail{24, 24};
/// One minus the correlation of two thumbnails. A JPEG of quality 20 or of half the size stays
/// under it, and the closest two AT&T photos are more than twice as far apart.
constexpr float kMostUnlikeness = 0.003F;
/// The most that one thumbnail pixel may differ, in deviations of the picture. Compression errs a
/// little everywhere, but closed eyes differ a lot in one place.
constexpr float kLargestGap = 0.26F;
/// Pictures of a few pixels correlate by chance.
constexpr int kFewestPixels = 100;

/// With mean 0 and length 1, or empty if the picture has too little in it to tell by.
std::vector<float> fingerprint_of(const Image& picture) {
  if (picture.size.area() < kFewestPixels) return {};
  const cv::Mat pattern = pattern_of(view(cover(picture, kThumbnail)));
  if (cv::countNonZero(pattern) == 0) return {};
  return pattern.reshape(1, 1);
}

/// Between unit vectors, the squared distance is twice one minus the correlation. Most pairs pass
/// the limit within a few values.
bool are_alike(const std::vector<float>& a, const std::vector<float>& b, bool check_gaps) {
  constexpr float kLargestSquare =
      kLargestGap * kLargestGap / (kThumbnail.width * kThumbnail.height);
  float squares = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const float square = (a[i] - b[i]) * (a[i] - b[i]);
    squares += square;
    if (squares > 2 * kMostUnlikeness || (square > kLargestSquare && check_gaps)) return false;
  }
  return true;
}

/// For each image, the first that it is a copy of, or else itself.
std::vector<int> first_copies(const FaceSet& faces, const Job& job) {
  std::vector<std::vector<float>> fingerprints(faces.size());
  parallel_for(faces.size(), job,
               [&](int i) { fingerprints[i] = fingerprint_of(*faces.images[i].original); });
  const auto is_copy = [&](int a, int b) {
    if (fingerprints[a].empty() || fingerprints[b].empty())
      return *faces.images[a].original == *faces.images[b].original;
    // A rescaled edge leaves gaps too, and so does compression that no shrinking has averaged out.
    const Size size = faces.images[a].original->size;
    return are_alike(fingerprints[a], fingerprints[b],
                     size == faces.images[b].original->size && size.area() > 4 * kThumbnail.area());
  };
  std::vector<int> first(faces.size());
  parallel_for(faces.size(), job, [&](int i) {
    int earlier = 0;
    while (earlier < i && !is_copy(i, earlier)) ++earlier;
    first[i] = earlier;
  });
  for (int& earlier : first) earlier = first[earlier];
  return first;
}

}  // namespace

int note_near_copies(const FaceSet& faces, std::span<const Split> splits,
                     std::vector<Message>& notes, const Job& job) {
  const std::vector<int> first = first_copies(faces, job.quiet());
  std::map<int, int> leaks;
  for (const Split& split : splits) {
    std::vector<int> trained_as(first.size(), -1);
    for (const int image : split.training) trained_as[first[image]] = image;
    for (const int image : split.test) {
      if (trained_as[first[image]] >= 0) leaks[image] = trained_as[first[image]];
    }
  }
  if (leaks.empty()) return 0;
  const std::vector<FaceImage>& images = faces.images;
  const bool identical = std::ranges::all_of(leaks, [&](const auto& leak) {
    return *images[leak.first].original == *images[leak.second].original;
  });
  const Message warning =
      identical ? Message::tr(
                      "Test images that are identical to a training image, which flatters the "
                      "score: {0}, such as {1} and {2}.")
                : Message::tr(
                      "Test images that are near copies of a training image, which flatters the "
                      "score: {0}, such as {1} and {2}.");
  const auto [test, training] = *leaks.begin();
  notes.push_back(warning.with(leaks.size(), images[test].name, images[training].name));
  return static_cast<int>(leaks.size());
}

}  // namespace eigenface
