#include "core/live/live_recognizer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/images/planes.h"

namespace eigenface {
namespace {

/// Searching the whole frame costs several times more than all the rest, and in this time a face
/// seldom moves further than its landmarks can be followed.
constexpr double kSecondsBetweenSearches = 0.15;
constexpr double kOverlapOfStillFace = 0.6;

FaceLocation following(FaceLocation face, const Eyes& now) {
  const Eyes before = *std::exchange(face.eyes, now);
  face.box.x += std::lround((now.left.x + now.right.x - before.left.x - before.right.x) / 2);
  face.box.y += std::lround((now.left.y + now.right.y - before.left.y - before.right.y) / 2);
  return face;
}

}  // namespace

LiveRecognizer::LiveRecognizer(std::shared_ptr<const FaceFinder> finder, Recognizers recognizers,
                               int top)
    : finder_(std::move(finder)), top_(top), recognizers_(std::move(recognizers)) {}

void LiveRecognizer::set_recognizers(Recognizers recognizers) {
  const std::scoped_lock lock(mutex_);
  recognizers_ = std::move(recognizers);
}

void LiveRecognizer::locate(const GreyImage& frame, double seconds) {
  const bool can_follow = !places_.empty() && places_.front().eyes;
  if (can_follow && seconds - searched_at_ < kSecondsBetweenSearches) {
    // The faces take turns, so that a full room is no slower than one person.
    FaceLocation& face = places_[frames_ % places_.size()];
    face = following(face, *finder_->find_eyes(frame, face.box));
    return;
  }
  places_ = finder_->find(frame, FaceFinder::Effort::Quick);
  searched_at_ = seconds;
}

std::vector<Recognition> LiveRecognizer::recognize(const Frame& frame, const Recognizer& recognizer,
                                                   const std::vector<Recognition>& earlier) const {
  const auto afresh = [&](const FaceLocation& place) {
    return recognizer.model().recipe.color && frame.colour
               ? recognizer.recognize_at(to_planes(*frame.colour), place, top_)
               : recognizer.recognize_at(*frame.grey, place, top_);
  };
  std::vector<Recognition> results;
  for (std::size_t i = 0; i < places_.size(); ++i) {
    const auto last = std::ranges::find_if(earlier, [&](const Recognition& result) {
      return overlap(result.location->box, places_[i].box) > kOverlapOfStillFace;
    });
    // A face that stays where it was is named afresh on every other turn.
    const bool waits = last != earlier.end() && i != frames_ % (2 * places_.size());
    results.push_back(waits ? *last : afresh(places_[i]));
    results.back().location = places_[i];
  }
  return results;
}

std::vector<Scene> LiveRecognizer::watch(const Frame& frame) {
  std::unique_lock lock(mutex_);
  const Recognizers recognizers = recognizers_;
  lock.unlock();
  // The tracks hold names and neighbours that another gallery may not have.
  const auto gallery_of = [](const auto& recognizer) { return recognizer->model().gallery; };
  if (!std::ranges::equal(memories_, recognizers, {}, &Memory::gallery, gallery_of)) {
    memories_.clear();
    for (const auto& recognizer : recognizers) memories_.push_back({gallery_of(recognizer)});
  }

  locate(*frame.grey, frame.seconds);
  std::vector<Scene> scenes;
  for (std::size_t i = 0; i < recognizers.size(); ++i) {
    Memory& memory = memories_[i];
    memory.results = recognize(frame, *recognizers[i], memory.results);
    scenes.push_back({recognizers[i], memory.tracker.follow(memory.results)});
  }
  ++frames_;
  return scenes;
}

}  // namespace eigenface
