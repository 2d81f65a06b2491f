#include "core/evaluation/reconstruction_groups.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <unordered_map>

#include "core/recognition/preparation.h"

namespace eigenface {
namespace {

/// The pictures that were trained on or held out, by their pixels: they may come under any name.
std::unordered_map<std::string_view, const FaceImage*> by_pixels(const FaceSet& own,
                                                                 const Gallery& gallery) {
  std::unordered_map<std::string_view, const FaceImage*> pictures;
  for (const int image : unmirrored_images(gallery)) {
    if (image >= 0) pictures[pixels_of(own.images[image])] = &own.images[image];
  }
  for (const FaceImage& image : own.images) {
    if (image.held_out) pictures.try_emplace(pixels_of(image), &image);
  }
  return pictures;
}

}  // namespace

std::string name_of(Familiarity familiarity) {
  constexpr std::array kWords{"training", "unseen_faces", "unseen_people", "non_faces"};
  return kWords.at(static_cast<std::size_t>(familiarity));
}

std::vector<FramedPicture> frame_pictures(const FaceSet& pictures, const Recognizer& recognizer,
                                          const FaceSet& own, const Job& job) {
  const Recipe& recipe = recognizer.model().recipe;
  const auto known = by_pixels(own, *recognizer.model().gallery);
  const std::vector<std::string> people = people_of(*recognizer.model().gallery);
  std::vector<FramedPicture> framed(pictures.size());
  // Only of strangers' pictures.
  std::vector<std::optional<Verdict>> verdicts(pictures.size());
  const auto frame = [&](int i) {
    const FaceImage& picture = pictures.images[i];
    const auto match = known.find(pixels_of(picture));
    const FaceImage* same = match == known.end() ? nullptr : match->second;
    const std::string& person = same ? same->person : picture.person;
    const bool is_stranger = std::ranges::count(people, person) == 0;
    FramedPicture& result = framed[i] = {picture.name};
    if (!person.empty() && is_stranger) result.familiarity = Familiarity::UnseenPerson;
    if (same && !same->held_out) result.familiarity = Familiarity::Trained;
    result.is_own = same != nullptr;
    if (same) result.face = prepare_face(*same, recipe).value_or(Image());
    if (!result.face.empty()) return;

    std::vector<Recognition> found =
        recognizer.recognize(recipe.color ? with_any_colour(picture) : Image(*picture.original), 1);
    result.face = std::move(found.front().face);
    result.reframed = found.front().reframed;
    result.faces_found = result.face.empty() ? 0 : static_cast<int>(found.size());
    if (result.face.empty()) {
      Recipe whole = recipe;
      whole.crop = Crop::None;
      result.face = prepare_face(picture, whole).value();
      result.familiarity = Familiarity::NotAFace;
    }
    if (is_stranger) verdicts[i] = found.front().verdict;
  };
  parallel_for(pictures.size(), job, frame, Message::tr("Finding faces"));

  const auto strangers = pictures.size() - std::ranges::count(verdicts, std::optional<Verdict>());
  if (2 * std::ranges::count(verdicts, std::optional(Verdict::NotAFace)) < strangers) return framed;
  for (int i = 0; i < pictures.size(); ++i) {
    if (verdicts[i]) framed[i].familiarity = Familiarity::NotAFace;
  }
  return framed;
}

}  // namespace eigenface
