#include "core/recognition/recognizer.h"

#include <algorithm>
#include <functional>
#include <mutex>
#include <utility>

#include "core/base/error.h"
#include "core/images/align.h"
#include "core/images/planes.h"
#include "core/images/transform.h"
#include "core/recognition/comparison.h"
#include "core/recognition/face_check.h"
#include "core/recognition/preparation.h"
#include "core/recognition/verdict.h"

namespace eigenface {
namespace {

/// Gives the faces in a picture. That is slow, so it searches once, and only if it is called.
using FaceSearch = std::function<const std::vector<Box>&()>;

/// The nearest `top` images. A mirrored copy follows its original, and the nearer one stands for
/// both.
std::vector<Neighbor> nearest_images(const Gallery& gallery, std::span<const double> distances,
                                     int top) {
  std::vector<Neighbor> images;
  for (int entry = 0; entry < std::ssize(distances); ++entry) {
    const Neighbor neighbor{entry, distances[entry]};
    if (!gallery.entries[entry].mirrored || images.empty()) {
      images.push_back(neighbor);
    } else if (neighbor.distance < images.back().distance) {
      images.back() = neighbor;
    }
  }
  const auto last = images.begin() + std::min<std::ptrdiff_t>(top, std::ssize(images));
  std::ranges::partial_sort(images, last, {},
                            [](const Neighbor& n) { return std::pair(n.distance, n.entry); });
  return {images.begin(), last};
}

/// A classifier may choose someone whose picture is not the nearest. The neighbours follow it.
void order_as_decided(std::vector<Neighbor>& neighbors, const Gallery& gallery,
                      const Measurement& measured) {
  const int chosen = measured.scores.front().entry;
  if (std::ranges::count(neighbors, chosen, &Neighbor::entry) == 0)
    neighbors.back() = {chosen, measured.distances[chosen]};
  std::ranges::stable_sort(neighbors, {}, [&](const Neighbor& neighbor) {
    const std::string& person = gallery.entries[neighbor.entry].person;
    return std::ranges::find(measured.scores, person, &PersonMatch::person);
  });
}

bool names_anyone(const std::vector<Recognition>& faces) {
  return std::ranges::count(faces, Verdict::Known, &Recognition::verdict) > 0;
}

}  // namespace

struct Recognizer::State {
  State(Model trained, const FaceFinder& face_finder)
      : model(std::move(trained)), finder(face_finder) {}

  GreyImage mean_face() const { return to_image(model.basis->mean, model.recipe.size); }

  /// Absent when the detector sees no face in the mean: the model may not be of faces at all.
  const std::optional<Box>& mean_box() {
    std::call_once(mean_searched, [&] {
      const std::vector<Box> boxes = finder.find_boxes(mean_face());
      if (!boxes.empty()) found_in_mean = boxes[0];
    });
    return found_in_mean;
  }

  Eyes frame_eyes() {
    if (model.recipe.crop == Crop::Face || !mean_box()) return standard_eyes(model.recipe.size);
    std::call_once(eyes_searched, [&] {
      mean_eyes = eyes_of({*mean_box(), finder.find_eyes(mean_face(), *mean_box())});
    });
    return mean_eyes;
  }

  /// The faces to frame in a picture that is plainly a photo; none if it is to be taken whole.
  std::vector<FaceLocation> faces_in_photo(const GreyImage& picture, const FaceSearch& search) {
    if (picture.size == model.recipe.size || !mean_box() || search().empty() ||
        !is_framed_wider(search()[0], picture.size, *mean_box(), model.recipe.size))
      return {};
    std::vector<FaceLocation> faces;
    for (const Box& box : search()) faces.push_back({box, finder.find_eyes(picture, box)});
    return faces;
  }

  /// Where the eigenfaces are in doubt, the face detector gets the last word.
  bool lacks_a_face(const Recognition& result, const FaceSearch& search) {
    return !is_rebuilt_like_a_face(model, result.face, result.projection) && mean_box() &&
           !find_same_picture(model, result.projection) && search().empty();
  }

  /// All of a result but its verdict. `aligned` is the face at `location` in `picture`, or else all
  /// of it.
  Recognition measure(const GreyImage& picture, const std::optional<FaceLocation>& location,
                      Image aligned, Light light, int top) {
    // Made on first need: the window makes a recognizer at every step of a slider.
    std::call_once(scorer_made, [&] { scorer = model.comparison->scorer(model, finder); });
    Recognition result;
    result.face = with_planes(correct_light(aligned, light), model.recipe.planes());
    result.found = aligned;
    result.aligned = std::move(aligned);
    // While k is being moved, the Fisher axes may still span more components than the recipe does.
    const int span = model.recipe.span();
    const int needed = std::max(span, model.recipe.drop + model.fisher.axes.columns());
    result.projection = project(*model.basis, result.face.pixels, needed);
    Measurement measured = scorer({picture, location, result.face, result.projection});
    result.projection.weights.resize(span);
    result.residual = residual(result.projection.weights, result.projection.squared_length);

    result.neighbors = nearest_images(*model.gallery, measured.distances, std::max(top, 0));
    if (!measured.evidence.empty() && top > 0)
      order_as_decided(result.neighbors, *model.gallery, measured);
    result.evidence = std::move(measured.evidence);
    result.compared = std::move(measured.compared);
    const auto shown = std::min<std::ptrdiff_t>(std::max(top, 1), std::ssize(measured.scores));
    result.scores.assign(measured.scores.begin(), measured.scores.begin() + shown);
    if (shown > 0) result.match = result.scores.front().match;
    return result;
  }

  const Model model;
  const FaceFinder& finder;
  std::once_flag scorer_made;
  Scorer scorer;
  std::once_flag mean_searched;
  std::optional<Box> found_in_mean;
  std::once_flag eyes_searched;
  Eyes mean_eyes;
};

Recognizer::Recognizer(Model model, const FaceFinder& finder)
    : state_(std::make_unique<State>(std::move(model), finder)) {}

Recognizer::~Recognizer() = default;

const Model& Recognizer::model() const { return state_->model; }

std::vector<Recognition> Recognizer::recognize(const Image& picture, int top) const {
  const Recipe& recipe = model().recipe;
  const FaceFinder& finder = state_->finder;
  const GreyImage grey = luminance(picture);
  const Image& seen = recipe.color ? picture : grey;
  std::optional<std::vector<Box>> boxes;
  const FaceSearch search = [&]() -> const std::vector<Box>& {
    if (!boxes) boxes = finder.find_boxes(grey);
    return *boxes;
  };
  const auto recognize_each = [&](const std::vector<FaceLocation>& faces) {
    std::vector<Recognition> each;
    for (const FaceLocation& location : faces) each.push_back(recognize_at(seen, location, top));
    give_each_name_once(each);
    return each;
  };
  std::vector<Recognition> results = recognize_each(
      recipe.crop == Crop::Face ? finder.find(grey) : state_->faces_in_photo(grey, search));
  // A photo may lie on its side with no tag to say so, and may even seem to show a face that way.
  for (int turns = 1; turns < 4 && recipe.crop == Crop::Face && !names_anyone(results); ++turns) {
    std::vector<Recognition> turned = recognize_each(finder.find_turned(grey, turns));
    if (results.empty() || names_anyone(turned)) results = std::move(turned);
  }
  if (!results.empty()) return results;

  Recognition result;
  if (recipe.crop == Crop::Face) {
    result.explanation = no_face_found();
  } else {
    result = state_->measure(grey, {}, cover(seen, recipe.size), recipe.light, top);
    give_verdict(result, model(), [&] { return state_->lacks_a_face(result, search); });
  }
  return {result};
}

Recognition Recognizer::recognize_at(const Image& picture, const FaceLocation& location,
                                     int top) const {
  const Recipe& recipe = model().recipe;
  const GreyImage grey = luminance(picture);
  const Image& seen = recipe.color ? picture : grey;
  const Image aligned = frame(seen, location);
  Recognition result = recipe.crop == Crop::Face
                           ? state_->measure(grey, location, aligned, recipe.light, top)
                           : state_->measure(aligned, {}, aligned, recipe.light, top);
  give_verdict(result, model());
  // With some room around it, and neither turned nor centred on the eyes.
  constexpr Size kFoundSize{80, 96};
  result.found = align(seen, eyes_of({location.box}), standard_eyes(kFoundSize), kFoundSize);
  result.location = location;
  result.reframed = recipe.crop == Crop::None;
  return result;
}

Recognition Recognizer::recognize_prepared(Image face, int top) const {
  const Recipe& recipe = model().recipe;
  if (face.size != recipe.size || std::ssize(face.pixels) != plane_count(face) * face.size.area()) {
    throw Error(ErrorKind::BadOption, Message::tr("The face is {0}, but the model's faces are {1}.")
                                          .with(to_string(face.size), to_string(recipe.size)));
  }
  std::optional<FaceLocation> location;
  if (recipe.crop == Crop::Face) location = {{}, standard_eyes(recipe.size)};
  const GreyImage grey = luminance(face);
  Recognition result = state_->measure(grey, location, std::move(face), Light::None, top);
  give_verdict(result, model());
  return result;
}

Likeness Recognizer::likeness(const Recognition& result) const {
  if (result.scores.empty()) return {};
  return model().comparison->likeness(model(), result.compared, result.scores.front().entry,
                                      state_->finder);
}

Image Recognizer::frame(const Image& picture, const FaceLocation& location) const {
  return align(picture, eyes_of(location), state_->frame_eyes(), model().recipe.size);
}

}  // namespace eigenface
