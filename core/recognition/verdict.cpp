#include "core/recognition/verdict.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "core/recognition/comparison.h"
#include "core/recognition/face_check.h"

namespace eigenface {
namespace {

/// Someone with a name like "(stranger 1)" is enrolled only so that they are never named.
bool is_remembered_stranger(std::string_view name) { return name.starts_with("(stranger "); }

/// Nothing if it is one.
Message why_not_a_face(const Recognition& result, const Model& model,
                       const std::function<bool()>& lacks_a_face) {
  if (is_blank(result.face)) return Message::tr("This is not a face: the picture is blank.");
  if (const double furthest = model.thresholds().residual; result.residual > furthest) {
    return Message::tr("This is not a face: it lies {0} from face space, and faces lie within {1}.")
        .with(score_text(result.residual), score_text(furthest));
  }
  if (!lacks_a_face || !lacks_a_face()) return {};
  return Message::tr(
      "This is not a face: the eigenfaces do not rebuild its features, and the face detector finds "
      "none.");
}

/// The verdict on a face whose closest person has a name.
void name_if_close_enough(Recognition& result, const Model& model) {
  const PersonMatch& best = result.scores.front();
  const ScoreKind kind = score_kind(model);
  const Message grounds = kind.grounds.with(score_text(best.score), score_text(best.needed));
  const double nearly = kind.near_miss * best.needed;
  if (best.match <= model.thresholds().match) {
    const std::optional<int> same = find_same_picture(model, result.projection);
    result.verdict = Verdict::Known;
    result.person = best.person;
    result.explanation =
        same && model.gallery->entries[*same].person == best.person
            ? Message::tr("This is {0}: this very picture was enrolled.").with(best.person)
            : Message::tr("This is {0}: {1}.").with(best.person, grounds);
  } else if (kind.higher_is_better ? best.score >= nearly : best.score <= nearly) {
    result.likely_person = best.person;
    result.explanation =
        Message::tr("This is probably {0}, who only just misses: {1}.").with(best.person, grounds);
  } else {
    result.explanation = Message::tr("This is nobody I know, though {0} comes closest: {1}.")
                             .with(best.person, grounds);
  }
}

}  // namespace

std::string name_of(Verdict verdict) {
  if (verdict == Verdict::NotAFace) return "not_a_face";
  return verdict == Verdict::Known ? "known" : "unknown";
}

std::string score_text(double score) {
  return score < 100 ? fmt::format("{:.3g}", std::abs(score) < 1e-3 ? 0 : score)
                     : fmt::format("{:.0f}", score);
}

void give_verdict(Recognition& result, const Model& model,
                  const std::function<bool()>& lacks_a_face) {
  result.explanation = why_not_a_face(result, model, lacks_a_face);
  result.verdict = result.explanation.empty() ? Verdict::Unknown : Verdict::NotAFace;
  if (result.verdict == Verdict::NotAFace) return;
  if (result.scores.empty()) {
    result.explanation = Message::tr("This is a face, but nobody is enrolled yet.");
  } else if (result.scores.front().person.empty()) {
    result.explanation = Message::tr(
        "This is a face, but the nearest image has no name. To recognise people, give each a "
        "folder of their own, or name their images.");
  } else if (is_remembered_stranger(result.scores.front().person)) {
    result.explanation =
        Message::tr("This is nobody I know: it comes closest to someone remembered as a stranger.");
  } else {
    name_if_close_enough(result, model);
  }
}

void give_each_name_once(std::span<Recognition> faces) {
  const auto claim_of = [](const Recognition& face) {
    return face.person.empty() ? face.likely_person : face.person;
  };
  std::map<std::string, const Recognition*> owners;
  for (const Recognition& face : faces) {
    const Recognition*& owner = owners[claim_of(face)];
    if (!owner || face.match < owner->match) owner = &face;
  }
  for (Recognition& face : faces) {
    const std::string name = claim_of(face);
    if (name.empty() || owners[name] == &face) continue;
    face.verdict = Verdict::Unknown;
    face.person.clear();
    face.likely_person.clear();
    face.explanation = Message::tr(
                           "This looks like {0}, but another face in the picture is more like "
                           "them, and a name goes to one face only.")
                           .with(name);
  }
}

}  // namespace eigenface
