#include "core/images/detection/landmark_file.h"

#include <fstream>
#include <map>
#include <mutex>

#include "core/base/error.h"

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

dlib::shape_predictor read_model(const std::filesystem::path& file, const Job& job) try {
  StoppableFile bytes(file, job);
  std::istream stream(&bytes);
  dlib::shape_predictor model;
  deserialize(model, stream);
  if (model.num_parts() != 68) throw dlib::serialization_error("Other points.");
  return model;
} catch (const dlib::serialization_error&) {
  job.throw_if_stopped();
  throw Error(ErrorKind::Damaged, file, Message::tr("This is not dlib's 68-point face model."),
              Message::tr("Install the package libdlib-data, or correct EIGENFACE_LANDMARKS."));
}

}  // namespace

const dlib::shape_predictor& landmark_model(const std::filesystem::path& file, const Job& job) {
  static std::mutex mutex;
  static std::map<std::filesystem::path, dlib::shape_predictor> loaded;
  const std::scoped_lock lock(mutex);
  if (!loaded.contains(file)) loaded.emplace(file, read_model(file, job));
  return loaded.at(file);
}

}  // namespace eigenface
