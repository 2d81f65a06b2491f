#pragma once

#include <string>
#include <vector>

#include "core/recognition/model.h"

namespace eigenface {

/// What an export holds: the k components that matching uses, and the gallery on them.
struct MatchedSpace {
  Matrix<float> components;  ///< k x D.
  std::vector<double> eigenvalues;
  Matrix<float> weights;            ///< N x k.
  std::vector<std::string> people;  ///< Of each of the N rows.
  std::vector<std::string> images;
};

enum class MirroredCopies { Keep, Omit };

MatchedSpace matched_space(const Model& model, MirroredCopies copies);

/// The text of a model for OpenCV's `EigenFaceRecognizer`.
std::string encode_opencv_model(const Model& model, bool as_xml);

}  // namespace eigenface
