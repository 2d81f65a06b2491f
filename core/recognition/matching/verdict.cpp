#include "core/recognition/matching/verdict.h"

#include <fmt/format.h>

#include "core/recognition/matching/whole_face.h"

namespace eigenface {
namespace {

/// In grey levels. A blank wall lies closer to face space than most faces do.
constexpr double kLeastContrastOfFace = 1;

std::string readable(double distance) {
  return distance < 100 ? fmt::format("{:.3g}", distance < 1e-3 ? 0 : distance)
                        : fmt::format("{:.0f}", distance);
}

}  // namespace

bool is_blank(const GreyImage& picture) {
  return contrast_of(picture.pixels) < kLeastContrastOfFace;
}

void refuse_as_face(Recognition& result, Message reason) {
  result.verdict = Verdict::NotAFace;
  result.person.clear();
  result.explanation = std::move(reason);
}

void give_verdict(Recognition& result, const Model& model, const GalleryEntry* nearest) {
  const Thresholds thresholds = model.thresholds();
  result.verdict = Verdict::Unknown;
  if (is_blank(result.face)) {
    refuse_as_face(result, Message::tr("This is not a face: the picture is blank."));
  } else if (result.residual > thresholds.residual) {
    refuse_as_face(result, Message::tr("This is not a face: it lies {0} from face space, and faces "
                                       "lie within {1}.")
                               .with(readable(result.residual), readable(thresholds.residual)));
  } else if (!nearest) {
    result.explanation = Message::tr("This is a face, but nobody is enrolled yet.");
  } else if (nearest->person.empty()) {
    result.explanation = Message::tr(
        "This is a face, but the nearest image has no name. To recognise people, give each a "
        "folder of their own, or name their images.");
  } else if (result.match > thresholds.match &&
             model.calibration.measure == MatchMeasure::WholeFace) {
    result.explanation =
        Message::tr(
            "This is nobody I know. Face space points to {0}, but the whole face does not match: "
            "the match distance {1} is beyond the threshold of {2}.")
            .with(nearest->person, readable(result.match), readable(thresholds.match));
  } else if (result.match > thresholds.match) {
    result.explanation =
        Message::tr(
            "This is nobody I know. The closest is {0}, but the match distance {1} is "
            "beyond the threshold of {2}.")
            .with(nearest->person, readable(result.match), readable(thresholds.match));
  } else {
    result.verdict = Verdict::Known;
    result.person = nearest->person;
    result.explanation =
        Message::tr("This is {0}: the match distance {1} is within the threshold of {2}.")
            .with(nearest->person, readable(result.match), readable(thresholds.match));
  }
}

}  // namespace eigenface
