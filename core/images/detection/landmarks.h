#pragma once

#include <filesystem>
#include <memory>

#include "core/images/image.h"

namespace dlib {
class shape_predictor;
}

namespace eigenface {

/// dlib's model of 68 points on a face, of which we use the twelve around the eyes.
class Landmarks {
 public:
  /// Takes most of a second. Throws `Error` if the file is not that model.
  explicit Landmarks(const std::filesystem::path& file);
  ~Landmarks();

  Eyes eyes(const GreyImage& picture, const Box& cascade_box) const;

 private:
  std::unique_ptr<dlib::shape_predictor> predictor_;
};

}  // namespace eigenface
