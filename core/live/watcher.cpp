#include "core/live/watcher.h"

#include <utility>

namespace eigenface {

Watcher::Watcher(std::shared_ptr<const FaceFinder> finder,
                 std::shared_ptr<const Recognizer> recognizer)
    : finder_(std::move(finder)), recognizer_(std::move(recognizer)) {}

void Watcher::set_recognizer(std::shared_ptr<const Recognizer> recognizer) {
  const std::scoped_lock lock(mutex_);
  recognizer_ = std::move(recognizer);
}

Scene Watcher::watch(const GreyImage& frame) {
  Scene scene;
  {
    const std::scoped_lock lock(mutex_);
    scene.recognizer = recognizer_;
  }
  // The tracks hold names and neighbours that another gallery may not have.
  const std::shared_ptr<const Gallery>& gallery = scene.recognizer->model().gallery;
  if (std::exchange(tracked_gallery_, gallery) != gallery) tracker_ = {};

  std::vector<Recognition> results;
  for (const FaceLocation& face : finder_->find(frame, FaceFinder::Effort::Quick)) {
    results.push_back(scene.recognizer->recognize_at(frame, face));
  }
  scene.faces = tracker_.follow(std::move(results));
  return scene;
}

}  // namespace eigenface
