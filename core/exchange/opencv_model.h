#pragma once

// Models of OpenCV's eigenface recogniser, in and out.

#include <filesystem>
#include <string>

#include "core/base/job.h"
#include "core/project/project.h"

namespace eigenface {

/// Reads a model that `cv::face::EigenFaceRecognizer` saved as YAML or XML. Such a file does not
/// know the shape of its faces, hence `size`; the `Error` for a wrong one suggests sizes that fit.
Update import_opencv_model(const std::filesystem::path& path, Size size, const Job& job = {});

/// The text of a model for OpenCV's `EigenFaceRecognizer`, with the components that matching uses.
std::string encode_opencv_model(const Model& model, bool as_xml);

/// The text of a YAML or XML file, gzipped or not, for `cv::FileStorage`. Throws an `Error` that
/// names the file for text that would crash OpenCV's parsers.
std::string read_opencv_text(const std::filesystem::path& path);

}  // namespace eigenface
