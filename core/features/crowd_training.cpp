#include "core/features/crowd_training.h"

#include <array>
#include <cmath>
#include <map>
#include <opencv2/core.hpp>

#include "core/features/shape_warp.h"
#include "core/images/align.h"
#include "core/linalg/products.h"
#include "core/linalg/symmetric_eigen.h"

namespace eigenface {
namespace {

constexpr int kFacesForFilters = 200;
/// How much of each person's own mean is taken from their photos before the PCA. It turns the
/// components toward what varies within a person, and away from what tells people apart.
constexpr double kPersonRemoved = 0.5;
/// Each component's variance is brought down to this share of the first that is not kept.
constexpr double kVarianceLeft = 0.5;

/// For each of dlib's 68 points, its twin on the other side of the face.
constexpr std::array<int, kLandmarks> kTwins{
    16, 15, 14, 13, 12, 11, 10, 9,  8,  7,  6,  5,  4,  3,  2,  1,  0,  26, 25, 24, 23, 22, 21,
    20, 19, 18, 17, 27, 28, 29, 30, 35, 34, 33, 32, 31, 45, 44, 43, 42, 47, 46, 39, 38, 37, 36,
    41, 40, 54, 53, 52, 51, 50, 49, 48, 59, 58, 57, 56, 55, 64, 63, 62, 61, 60, 67, 66, 65};

/// Of the photos and their mirror images, so that it is symmetric.
std::vector<Point> mean_shape(std::span<const CrowdPhoto> photos) {
  std::vector<Point> shape(kLandmarks);
  const double share = 0.5 / static_cast<double>(photos.size());
  for (const CrowdPhoto& photo : photos) {
    const Eyes eyes = eyes_among(photo.landmarks);
    for (int i = 0; i < kLandmarks; ++i) {
      const Point point = carried(photo.landmarks[i], eyes, kWarpedEyes);
      shape[i].x += share * point.x;
      shape[i].y += share * point.y;
      shape[kTwins[i]].x += share * (kWarpedSize.width - point.x);
      shape[kTwins[i]].y += share * point.y;
    }
  }
  return shape;
}

cv::Mat as_mat(Matrix<float>& matrix) {
  return {matrix.rows(), matrix.columns(), CV_32F, matrix.data()};
}

/// Takes the crowd's mean from every row, and then a share of their person's.
std::vector<float> centre_rows(Matrix<float>& histograms, std::span<const CrowdPhoto> photos) {
  cv::Mat rows = as_mat(histograms);
  cv::Mat mean;
  cv::reduce(rows, mean, 0, cv::REDUCE_AVG);
  std::map<int, std::vector<int>> rows_of;
  for (int i = 0; i < rows.rows; ++i) rows_of[photos[i].person].push_back(i);
  for (const auto& [person, theirs] : rows_of) {
    cv::Mat centre = (1 - kPersonRemoved) * mean;
    for (const int i : theirs)
      centre += kPersonRemoved / static_cast<double>(theirs.size()) * rows.row(i);
    for (const int i : theirs) rows.row(i) -= centre;
  }
  return mean;
}

/// PCA by the small-matrix trick, with the components rounded to bytes.
void add_components(Matrix<float>& centred, int count, Crowd& crowd, const Job& job) {
  const Matrix<float> products = row_products(centred, centred, job);
  Matrix<double> small(products.rows(), products.rows());
  std::ranges::copy(products.values(), small.data());
  const Eigenpairs pairs = solve_symmetric(small, count + 1, job);

  crowd.components = {count, centred.columns()};
  cv::Mat bytes(count, centred.columns(), CV_8S, crowd.components.data());
  for (int i = 0; i < count; ++i) {
    cv::Mat component = cv::Mat::zeros(1, centred.columns(), CV_32F);
    for (int row = 0; row < centred.rows(); ++row) {
      cv::scaleAdd(as_mat(centred).row(row), pairs.vectors(i, row), component, component);
    }
    component.convertTo(bytes.row(i), CV_8S, 127 / cv::norm(component, cv::NORM_INF));
    crowd.steps.push_back(static_cast<float>(1 / cv::norm(bytes.row(i))));
    crowd.kept.push_back(
        static_cast<float>(std::sqrt(kVarianceLeft * pairs.values[count] / pairs.values[i])));
  }
}

}  // namespace

Crowd learn_crowd(std::span<const CrowdPhoto> photos, int components, const Job& job) {
  const int count = static_cast<int>(photos.size());
  Crowd crowd;
  crowd.shape = mean_shape(photos);
  const ShapeWarp warp(crowd.shape);
  std::vector<GreyImage> faces(count);
  parallel_for(count, job,
               [&](int i) { faces[i] = warp(*photos[i].picture, photos[i].landmarks); });

  std::vector<GreyImage> some;
  for (int i = 0; i < count; i += 1 + count / kFacesForFilters) some.push_back(faces[i]);
  crowd.filters = learn_filters(some, job);

  Matrix<float> histograms(count, kPatchFeatures);
  parallel_for(count, job,
               [&](int i) { histograms.set_row(i, patch_histograms(faces[i], crowd.filters)); });
  crowd.mean = centre_rows(histograms, photos);
  add_components(histograms, components, crowd, job);
  return crowd;
}

}  // namespace eigenface
