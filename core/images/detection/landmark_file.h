#pragma once

#include <dlib/image_processing/shape_predictor.h>

#include <filesystem>

#include "core/base/job.h"

namespace eigenface {

/// dlib's model of 68 points on a face. The first call for a file reads it, which takes most of a
/// second and so can be stopped. Throws `Error` if the file is not that model.
const dlib::shape_predictor& landmark_model(const std::filesystem::path& file, const Job& job = {});

}  // namespace eigenface
