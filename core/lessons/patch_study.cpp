#include "core/lessons/patch_study.h"

#include <algorithm>
#include <limits>

#include "core/base/eigen_view.h"
#include "core/features/crowd.h"
#include "core/features/shape_warp.h"
#include "core/images/transform.h"
#include "core/lessons/sample.h"
#include "core/linalg/multiply.h"

namespace eigenface::lessons {
namespace {

/// A row of unit length for each picture.
struct Histograms {
  Matrix<float> plain;
  Matrix<float> less_crowd;
};

Histograms histograms_of(const std::vector<GreyImage>& pictures, const Job& job) {
  const auto count = static_cast<int>(pictures.size());
  Histograms all{{count, kPatchFeatures}, {count, kPatchFeatures}};
  const auto describe = [&](int i) {
    all.plain.set_row(i, patch_histograms(pictures[i], shipped_crowd().filters));
    all.less_crowd.set_row(i, without_crowd(all.plain.row(i), shipped_crowd()));
  };
  parallel_for(count, job, describe, Message::tr("Describing faces by patches"));
  return all;
}

std::vector<GreyImage> pictures_of(const std::vector<FaceImage>& images) {
  std::vector<GreyImage> pictures;
  for (const FaceImage& image : images) pictures.push_back(*image.original);
  return pictures;
}

void measure_shifts(PatchStudy& study, const Matrix<float>& gallery, const Job& job) {
  std::vector<GreyImage> shifted;
  for (int pixels = 0; pixels <= PatchStudy::kMostShift; ++pixels)
    shifted.push_back(study.shifted(pixels));
  const Matrix<float> counts = histograms_of(shifted, job.quiet()).plain;
  const auto patch_distance = [&](const Matrix<float>& rows, int row) -> double {
    return (view(rows).row(row) - view(counts).row(0)).norm();
  };
  double pixels_to_other = std::numeric_limits<double>::infinity();
  double patches_to_other = pixels_to_other;
  for (int j = 0; j < gallery.rows(); ++j) {
    const FaceImage& known = study.split.gallery.images[j];
    if (known.person == study.split.probes.front().person) continue;
    pixels_to_other = std::min(pixels_to_other, pixel_distance(shifted[0], *known.original));
    patches_to_other = std::min(patches_to_other, patch_distance(gallery, j));
  }
  // The same picture may be filed under two names.
  constexpr double kLeast = 1e-6;
  for (int i = 0; i < counts.rows(); ++i) {
    study.by_pixels.push_back(pixel_distance(shifted[0], shifted[i]) /
                              std::max(kLeast, pixels_to_other));
    study.by_patches.push_back(patch_distance(counts, i) / std::max(kLeast, patches_to_other));
  }
}

}  // namespace

GreyImage PatchStudy::shifted(int pixels) const {
  return moved(*split.probes.front().original, {1.0 * pixels, 0}, 0, 1);
}

PatchStudy study_patches(const FaceSet& sample, const Job& job) {
  PatchStudy study{split_for_lesson(resized(sample, kWarpedSize))};
  const std::vector<GreyImage> known = pictures_of(study.split.gallery.images);
  study.filters =
      learn_filters(std::span(known).first(std::min<std::size_t>(known.size(), 12)), job.quiet());
  const Histograms gallery = histograms_of(known, job);
  const Histograms probes = histograms_of(pictures_of(study.split.probes), job.quiet());
  study.plain = row_products(probes.plain, gallery.plain, job.quiet());
  study.less_crowd = row_products(probes.less_crowd, gallery.less_crowd, job.quiet());
  measure_shifts(study, gallery.plain, job);
  return study;
}

}  // namespace eigenface::lessons
