#include <algorithm>
#include <limits>
#include <opencv2/core.hpp>

#include "core/base/text.h"
#include "core/exchange/opencv_model.h"
#include "core/recognition/model.h"

namespace eigenface {
namespace {

template <typename T>
cv::Mat_<double> as_row_of_doubles(std::span<const T> values) {
  cv::Mat_<double> row(1, static_cast<int>(values.size()));
  std::ranges::copy(values, row.begin());
  return row;
}

/// OpenCV writes text that begins and ends with a quote unescaped, and cannot read back control
/// characters. The space that prevents the first is trimmed at import.
std::string as_label_text(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char c) { return c < ' '; }, ' ');
  return name.ends_with('"') || name.ends_with('\'') ? name + ' ' : name;
}

void write_labels(cv::FileStorage& file, const Gallery& gallery) {
  const std::vector<std::string> people = people_of(gallery);
  cv::Mat_<int> labels;
  for (const GalleryEntry& entry : gallery.entries) {
    const auto place = std::ranges::lower_bound(people, entry.person, natural_less);
    labels.push_back(entry.person.empty() ? -1 : static_cast<int>(place - people.begin()));
  }
  file.write("labels", labels);
  file.startWriteStruct("labelsInfo", cv::FileNode::SEQ);
  for (int label = 0; label < std::ssize(people); ++label) {
    file.startWriteStruct("", cv::FileNode::MAP);
    file.write("label", label);
    file.write("value", as_label_text(people[label]));
    file.endWriteStruct();
  }
  file.endWriteStruct();
}

}  // namespace

std::string encode_opencv_model(const Model& model, bool as_xml) {
  const Basis& basis = *model.basis;
  const Matrix<float>& weights = model.gallery->projections.weights;
  const int drop = model.recipe.drop, k = model.recipe.components, n = weights.rows();
  const std::size_t pixels = basis.dimensions();
  cv::FileStorage file(as_xml ? ".xml" : ".yml", cv::FileStorage::WRITE | cv::FileStorage::MEMORY);
  file.startWriteStruct("opencv_eigenfaces", cv::FileNode::MAP);
  file.write("threshold", std::numeric_limits<double>::max());
  file.write("num_components", k);
  file.write("mean", as_row_of_doubles<double>(basis.mean));
  // OpenCV divides by N where we divide by N - 1, and keeps the components in columns.
  const cv::Mat eigenvalues =
      as_row_of_doubles(std::span(basis.eigenvalues).subspan(drop, k)).t() * ((n - 1.0) / n);
  const cv::Mat eigenvectors =
      as_row_of_doubles(basis.components.values().subspan(drop * pixels, k * pixels))
          .reshape(1, k)
          .t();
  file.write("eigenvalues", eigenvalues);
  file.write("eigenvectors", eigenvectors);
  file.startWriteStruct("projections", cv::FileNode::SEQ);
  for (int row = 0; row < n; ++row)
    file.write("", as_row_of_doubles(weights.row(row).subspan(drop, k)));
  file.endWriteStruct();
  write_labels(file, *model.gallery);
  file.endWriteStruct();
  return file.releaseAndGetString();
}

}  // namespace eigenface
