#include <dlib/image_processing/shape_predictor.h>

#include <fstream>

#include "core/base/error.h"
#include "core/images/detection/landmarks.h"

namespace eigenface {
namespace {

/// A file that ends early when its job is stopped.
class StoppableFile : public std::filebuf {
 public:
  StoppableFile(const std::filesystem::path& file, const Job& job) : stop_(job.stop) {
    open(file, std::ios::in | std::ios::binary);
  }

 private:
  int_type underflow() override {
    return stop_.stop_requested() ? traits_type::eof() : std::filebuf::underflow();
  }

  std::stop_token stop_;
};

}  // namespace

Landmarks::Landmarks(const std::filesystem::path& file, const Job& job)
    : predictor_(std::make_unique<dlib::shape_predictor>()) {
  try {
    StoppableFile bytes(file, job);
    std::istream stream(&bytes);
    deserialize(*predictor_, stream);
    if (predictor_->num_parts() != kCount) throw dlib::serialization_error("Other points.");
  } catch (const dlib::serialization_error&) {
    job.throw_if_stopped();
    throw Error(ErrorKind::Damaged, file, Message::tr("This is not dlib's 68-point face model."),
                Message::tr("Install the package libdlib-data, or correct EIGENFACE_LANDMARKS."));
  }
}

}  // namespace eigenface
