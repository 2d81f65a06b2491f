#include <algorithm>
#include <cmath>
#include <map>
#include <opencv2/imgproc.hpp>

#include "core/base/unicode.h"
#include "core/images/opencv_view.h"
#include "core/sources/listing/listing.h"
#include "core/sources/words.h"

namespace eigenface::listing {
namespace {

/// A file with none of the endings comes before them all: it is the original.
int format_rank(const FaceImage& image) {
  const std::string ending = ascii_lower_case(image.name.substr(image.name.rfind('.') + 1));
  const auto* format = std::ranges::find(kPictureEndings, ending);
  return format == std::end(kPictureEndings) ? -1 : static_cast<int>(format - kPictureEndings);
}

/// The same for `pgm/s1/1.pgm` and `cropped/s1/1.jpg`, and for `fa_H/1.pgm` and `fa_L/1.pgm`.
std::vector<std::string> telling_words(const std::string& path) {
  std::vector<std::string> words;
  for (const std::string& name : split_at(path, "/")) {
    if (const Part part = part_named(name); part != Part::None && !path.ends_with(name)) {
      words.emplace_back(part == Part::Test ? "test" : "train");
      continue;
    }
    for (const std::string& word : words_of(name)) {
      const bool is_mere_role = is_role(word) && part_named(word) == Part::None;
      if (!is_one_of(word, kPictureEndings) && !is_mere_role) words.push_back(word);
    }
  }
  return words;
}

struct Twins {
  const FaceImage* original;
  const FaceImage* copy;
};

/// Pictures whose names suggest a copy, by the word that the copy's name adds, if any.
std::map<std::string, std::vector<Twins>> suspects_in(const FaceSet& faces) {
  std::map<std::vector<std::string>, std::vector<const FaceImage*>> namesakes;
  for (const FaceImage& image : faces.images)
    namesakes[telling_words(image.name)].push_back(&image);
  for (auto& [words, images] : namesakes) {
    std::ranges::stable_sort(images, {}, [](const FaceImage* image) {
      return std::pair(-image->original->size.area(), format_rank(*image));
    });
  }
  std::map<std::string, std::vector<Twins>> suspects;
  for (const auto& [words, images] : namesakes) {
    for (const FaceImage* image : images) {
      if (image != images[0]) suspects[""].push_back({images[0], image});
    }
    for (std::size_t i = 0; i < words.size(); ++i) {
      std::vector<std::string> shorter = words;
      shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(i));
      const auto base = namesakes.find(shorter);
      if (base != namesakes.end() && base->second[0]->original->size != images[0]->original->size)
        suspects[words[i]].push_back({base->second[0], images[0]});
    }
  }
  return suspects;
}

/// For two of one size: they differ no more than saving as a JPEG would explain.
bool look_the_same(const Image& a, const Image& b) {
  constexpr double kMostLevelsApart = 8;
  return cv::norm(view(a), view(b), cv::NORM_L1) <=
         kMostLevelsApart * static_cast<double>(a.size.area());
}

/// The best correlation of `part` with all or a part of `whole`, at any scale. A crop gives
/// nearly 1.
double best_overlap(const Image& part, const Image& whole) {
  constexpr double kPatchSide = 24, kStep = 1.05;
  constexpr int kSteps = 37;  // Down to a sixth of the whole.
  const auto scaled_by = [](const Image& image, double factor) {
    cv::Mat result;
    const cv::Size size(std::max(1, cvRound(image.size.width * factor)),
                        std::max(1, cvRound(image.size.height * factor)));
    cv::resize(view(image), result, size, 0, 0, cv::INTER_AREA);
    return result;
  };
  const cv::Mat patch = scaled_by(part, kPatchSide / std::max(part.size.width, part.size.height));
  const double tightest =
      std::max(1.0 * patch.cols / whole.size.width, 1.0 * patch.rows / whole.size.height);
  cv::Scalar mean, deviation;
  cv::meanStdDev(patch, mean, deviation);
  // A blank patch matches anything, and a long thin strip holds no face.
  if (deviation[0] < 1 || tightest * std::max(whole.size.width, whole.size.height) > 8 * kPatchSide)
    return 0;
  double best = 0;
  for (int step = 0; step < kSteps; ++step) {
    cv::Mat correlations;
    cv::matchTemplate(scaled_by(whole, tightest * std::pow(kStep, step)), patch, correlations,
                      cv::TM_CCOEFF_NORMED);
    double highest = 0;
    cv::minMaxLoc(correlations, nullptr, &highest);
    best = std::max(best, highest);
  }
  return best;
}

/// Whatever made the copies treated all alike, so a few speak for the rest. A copy must match its
/// original by `least`, and clearly better than it matches someone else.
bool are_copies(const std::vector<Twins>& pairs, double least) {
  constexpr std::size_t kSampled = 5;
  constexpr double kClearlyLess = 0.6;
  const auto misfit = [](const FaceImage* a, const FaceImage* b) {
    return 1 - std::max(best_overlap(*a->original, *b->original),
                        best_overlap(*b->original, *a->original));
  };
  const std::size_t sampled = std::min(pairs.size(), kSampled);
  std::size_t copies = 0;
  for (std::size_t i = 0; i < sampled; ++i) {
    const std::size_t at = i * pairs.size() / sampled;
    const auto& [original, copy] = pairs[at];
    const FaceImage* other = pairs[(at + pairs.size() / 2) % pairs.size()].original;
    const double own = misfit(copy, original);
    if (own <= 1 - least && (other == original || own <= kClearlyLess * misfit(copy, other)))
      ++copies;
  }
  return 2 * copies > sampled;
}

}  // namespace

bool drop_copies(FaceSet& faces) {
  std::map<const FaceImage*, const FaceImage*> originals;
  for (auto& [word, pairs] : suspects_in(faces)) {
    // Those of one size are quick to compare, and may share a name by chance.
    std::erase_if(pairs, [&](const Twins& twins) {
      const Image &a = *twins.original->original, &b = *twins.copy->original;
      const bool is_converted = format_rank(*twins.original) != format_rank(*twins.copy);
      if (a.size == b.size && is_converted && look_the_same(a, b))
        originals[twins.copy] = twins.original;
      return a.size == b.size;
    });
    // Where all have a twin whose name says nothing new, it may be turned or stretched too.
    constexpr double kSamePhoto = 0.95, kSameButWarped = 0.8;
    const bool is_throughout =
        word.size() <= 1 && !is_whole_number(word) && 3 * std::ssize(pairs) > faces.size();
    if (!are_copies(pairs, is_throughout ? kSameButWarped : kSamePhoto)) continue;
    for (const Twins& twins : pairs) originals[twins.copy] = twins.original;
  }
  if (originals.empty()) return false;
  const auto [copy, original] = *originals.begin();
  faces.notes.push_back(Message::tr("Some pictures are there again, converted, scaled or cropped, "
                                    "so {0} copies are left out: {1} is read, and not {2}.")
                            .with(originals.size(), original->name, copy->name));
  for (FaceImage& image : faces.images) {
    if (originals.contains(&image)) image.original.reset();
  }
  std::erase_if(faces.images, [](const FaceImage& image) { return !image.original; });
  return true;
}

}  // namespace eigenface::listing
