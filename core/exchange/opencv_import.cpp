#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <opencv2/core.hpp>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/exchange/opencv_model.h"
#include "core/linalg/sign.h"
#include "core/recognition/pixels/pixel_comparison.h"
#include "core/sources/import.h"

namespace eigenface {
namespace {

/// The file's contents, by OpenCV's conventions.
struct OpenCvModel {
  cv::Mat_<double> mean;
  cv::Mat_<double> eigenvalues;   ///< Divided by N.
  cv::Mat_<double> eigenvectors;  ///< D x k.
  cv::Mat_<double> projections;   ///< N x k.
  cv::Mat_<int> labels;
  std::map<int, std::string> names;
  double threshold = 0;
};

Error no_eigenface_model(const std::filesystem::path& path) {
  return {ErrorKind::Unsupported, path,
          Message::tr("It is not a whole model saved by OpenCV's EigenFaceRecognizer."),
          Message::tr("Only eigenface models in YAML or XML can be imported, not Fisher or LBPH.")};
}

OpenCvModel parse_opencv_model(const std::filesystem::path& path) {
  const cv::FileStorage file(read_opencv_text(path),
                             cv::FileStorage::READ | cv::FileStorage::MEMORY);
  const cv::FileNode named = file["opencv_eigenfaces"];
  const cv::FileNode root = named.empty() ? file.root() : named;  // OpenCV 2 wrote no root node.
  OpenCvModel model;
  model.mean = root["mean"].mat();
  model.eigenvalues = root["eigenvalues"].mat();
  model.eigenvectors = root["eigenvectors"].mat();
  model.labels = root["labels"].mat();
  for (const cv::FileNode& row : root["projections"]) {
    model.projections.push_back(cv::Mat_<double>(row.mat().reshape(1, 1)));
  }
  for (const cv::FileNode& info : root["labelsInfo"]) {
    model.names[static_cast<int>(info["label"])] = trimmed(info["value"].string());
  }
  cv::read(root["threshold"], model.threshold, 0.0);
  return model;
}

bool is_whole(const OpenCvModel& model) {
  constexpr double kLargest = 1e30;  // Still a finite float.
  const auto is_sound = [](const cv::Mat& numbers) {
    return !numbers.empty() && cv::checkRange(numbers, true, nullptr, -kLargest, kLargest);
  };
  return is_sound(model.mean) && is_sound(model.eigenvalues) && is_sound(model.eigenvectors) &&
         is_sound(model.projections) &&
         model.eigenvectors.size() == cv::Size(static_cast<int>(model.eigenvalues.total()),
                                               static_cast<int>(model.mean.total())) &&
         model.projections.size() ==
             cv::Size(model.eigenvectors.cols, static_cast<int>(model.labels.total()));
}

/// By default OpenCV keeps N components, of which at least the last is rounding noise.
int count_before_null_directions(const OpenCvModel& model) {
  constexpr double kNoise = 1e-10;
  const int most = std::min(model.eigenvectors.cols, model.projections.rows - 1);
  const double floor = kNoise * std::max(model.eigenvalues(0), 1.0);
  int count = 0;
  while (count < most && model.eigenvalues(count) > floor) ++count;
  return count;
}

/// Tells eigenfaces from Fisherfaces, which are otherwise saved alike.
bool is_orthonormal(const OpenCvModel& model, int count) {
  constexpr double kTolerance = 1e-3;
  if (count == 0) return true;
  const cv::Mat w = model.eigenvectors.colRange(0, count);
  return cv::norm(w.t() * w, cv::Mat::eye(count, count, CV_64F), cv::NORM_INF) < kTolerance;
}

OpenCvModel read_opencv_model(const std::filesystem::path& path) try {
  OpenCvModel model = parse_opencv_model(path);
  if (is_whole(model) && is_orthonormal(model, count_before_null_directions(model))) return model;
  throw no_eigenface_model(path);
} catch (const cv::Exception&) {
  throw no_eigenface_model(path);
}

void check_size(const std::filesystem::path& path, Size size, int pixels) {
  if (size.area() == pixels) return;
  std::vector<std::string> fitting;
  for (int width = 1; width <= pixels; ++width) {
    const int height = pixels / width;
    if (width * height == pixels && width <= 2 * height && height <= 2 * width) {
      fitting.push_back(to_string(Size{width, height}));
    }
  }
  throw Error(
      ErrorKind::Unsupported, path,
      Message::tr("Its faces have {0} pixels, but the size {1} has {2}.")
          .with(pixels, to_string(size), size.area()),
      fitting.empty()
          ? Message::tr("Give the size of the images that it was trained on.")
          : Message::tr("Sizes that fit: {0}.").with(fmt::format("{}", fmt::join(fitting, ", "))));
}

/// Says whether the model was trained on values from 0 to 1. No mean face is as dark as that.
bool bring_to_grey_levels(OpenCvModel& model) {
  constexpr double kWhite = 255;
  if (cv::norm(model.mean, cv::NORM_INF) > 1) return false;
  model.mean *= kWhite;
  model.projections *= kWhite;
  model.eigenvalues *= kWhite * kWhite;
  model.threshold *= kWhite;
  return true;
}

/// Where it negates a component, as our own are, it negates the model's projections on it too.
Basis imported_basis(OpenCvModel& model, int count) {
  Basis basis;
  basis.mean.assign(model.mean.begin(), model.mean.end());
  basis.samples = model.projections.rows;
  basis.components = Matrix<float>(count, basis.dimensions());
  for (int c = 0; c < count; ++c) {
    basis.eigenvalues.push_back(model.eigenvalues(c) * basis.samples / (basis.samples - 1));
    basis.total_variance += basis.eigenvalues.back();
    for (int d = 0; d < basis.dimensions(); ++d) {
      basis.components(c, d) = static_cast<float>(model.eigenvectors(d, c));
    }
    if (make_largest_positive(basis.components.row(c))) model.projections.col(c) *= -1;
  }
  return basis;
}

Gallery imported_gallery(const OpenCvModel& model, int count) {
  Gallery gallery;
  gallery.projections.weights = Matrix<float>(model.projections.rows, count);
  for (int row = 0; row < model.projections.rows; ++row) {
    const int label = model.labels(row);
    const auto name = model.names.find(label);
    const bool named = name != model.names.end() && !name->second.empty();
    gallery.entries.push_back(
        {named ? name->second : std::to_string(label), fmt::format("#{}", row + 1)});
    const double* weights = model.projections[row];
    std::copy_n(weights, count, gallery.projections.weights.row(row).begin());
    gallery.projections.squared_lengths.push_back(
        std::inner_product(weights, weights + count, weights, 0.0));
  }
  return gallery;
}

}  // namespace

Update import_opencv_model(const std::filesystem::path& path, Size size, const Job& job) {
  job.report(Message::tr("Reading the model"), 0);
  OpenCvModel saved = read_opencv_model(path);
  check_size(path, size, saved.eigenvectors.rows);
  const bool was_scaled = bring_to_grey_levels(saved);
  const int count = count_before_null_directions(saved);

  Model model;
  model.recipe.size = size;
  model.recipe.components = count;
  model.basis = std::make_shared<const Basis>(imported_basis(saved, count));
  model.gallery = std::make_shared<const Gallery>(imported_gallery(saved, count));
  model.comparison = compare_by_pixels();
  model = retune(std::move(model), FaceSet{}, job);
  Update update;
  if (was_scaled) {
    update.summary.notes.push_back(
        Message::tr("The values 0 to 1 are read as the grey levels 0 to 255, so "
                    "eigenvalues are 255² times those of the stored numbers."));
  }
  if (saved.threshold > 0 && saved.threshold < std::numeric_limits<float>::max()) {
    model.manual_thresholds = Thresholds{saved.threshold, model.thresholds().residual};
    // It is a distance between weights, however few the people are.
    if (model.calibration.misfit_weight > 0) model.calibration = {*model.manual_thresholds};
    update.summary.notes.push_back(
        Message::tr("The model's own threshold of {0} is kept.").with(saved.threshold));
  }
  if (count < saved.projections.rows - 1) {
    update.summary.notes.push_back(
        Message::tr("OpenCV does not save the total variance, so shares are of these {0} "
                    "components alone.")
            .with(count));
  }
  update.project.faces.source = absolute_source(path.string());
  update.project.options = {.size = size};
  update.project.model = std::move(model);
  update.project.imported = true;
  return update;
}

}  // namespace eigenface
