#include "ui/pages/learn/lessons/recognition/trial_lesson.h"

#include <algorithm>

namespace eigenface::ui {

std::shared_ptr<const lessons::Trial> TrialLesson::trial(lessons::Repair repair) {
  const int k = std::max(1, document().components());
  const auto prepare = [repair, k, finder = document().finder()](const FaceSet& faces,
                                                                 const Job& job) {
    return lessons::prepare_trial(faces, repair, k, *finder, job);
  };
  const QString name = QString("trial %1").arg(static_cast<int>(repair));
  return study(name, {.images = 140, .people = 20, .held_out = true}, prepare, {k});
}

LiveValues TrialLesson::present_trial(lessons::Repair repair, lessons::Disturbance disturbance) {
  disturbance.side_light =
      slider("lamp", tr("Side light"), {-1, 1, 0.05, whole_percent, disturbance.side_light});
  const auto prepared = trial(repair);
  if (!prepared) return {};
  const auto play = [prepared, disturbance, finder = document().finder()](const Job& job) {
    return lessons::play_round(*prepared, disturbance, *finder, job);
  };
  const QVariantList inputs{prepared->textbook.recipe.components, disturbance.shift,
                            disturbance.degrees, disturbance.scale, disturbance.side_light};
  const auto round = need("round", play, inputs, false);
  if (!round) return {};
  const auto probes = static_cast<int>(round->before.size());
  const int probe = whole_slider("probe", tr("Probe"), 1, probes, round->telling_probe() + 1) - 1;

  const auto show_side = [&](const QString& name, const lessons::Attempts& attempts) {
    const lessons::Attempt& one = attempts[probe];
    if (one.seen.empty()) {
      show_tiles(sketch(3, name),
                 {{to_qimage(*prepared->split.probes[probe].original), tr("No face"), true}});
    } else {
      const QImage nearest = to_qimage(*prepared->split.gallery.images[one.nearest].original);
      const QString verdict = one.right() ? tr("✓ Nearest") : tr("✗ Someone else");
      show_tiles(sketch(3, name), {{to_qimage(one.seen), tr("Probe")}, {nearest, verdict}}, 2);
    }
    const int right = lessons::count_right(attempts);
    return Bar{name, 1.0 * right, Ink::Green, tr("%1 of %2").arg(right).arg(probes)};
  };
  const QStringList repairs{tr("Disturbed"), tr("Aligned"), tr("Fisherfaces"), tr("Light fixed")};
  const Bar before =
      show_side(repair == lessons::Repair::None ? tr("As taken") : tr("Eigenfaces"), round->before);
  const Bar after = show_side(repairs[static_cast<int>(repair)], round->after);
  show_bars(sketch(2, tr("Probes named rightly")), {before, after}, probes);
  const lessons::Attempt& shown = round->after[probe];
  return {{"probes", whole(probes)},
          {"before", whole(before.value)},
          {"after", whole(after.value)},
          {"own", shown.seen.empty() ? "…" : whole(shown.to_own)},
          {"others", shown.seen.empty() ? "…" : whole(shown.to_others)},
          {"relation", shown.right() ? "<" : "≥"}};
}

}  // namespace eigenface::ui
