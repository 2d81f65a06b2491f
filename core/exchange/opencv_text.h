#pragma once

#include <filesystem>
#include <string>

namespace eigenface {

struct Model;

/// The text of a model for OpenCV's `EigenFaceRecognizer`, with the components that matching uses.
std::string encode_opencv_model(const Model& model, bool as_xml);

/// The text of a YAML or XML file, gzipped or not, for `cv::FileStorage`. Throws an `Error` that
/// names the file for text that would crash OpenCV's parsers.
std::string read_opencv_text(const std::filesystem::path& path);

}  // namespace eigenface
