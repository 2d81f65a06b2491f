#include "ui/pages/learn/lessons/recognition/trial_lesson.h"

#include <algorithm>
#include <utility>

namespace eigenface::ui {

void TrialLesson::add_lamp_and_probe() {
  lamp_ = add_slider("lamp", trial_steps_, tr("Side light"), {-1, 1, 0.05, whole_percent});
  probe_ = add_slider("probe", trial_steps_, tr("Probe"), {});
}

void TrialLesson::begin_trial(lessons::Repair repair, double side_light) {
  if (std::exchange(repair_, repair) != repair) forget("trial");
  forget("round");
  lamp_->set_value(side_light);
  wants_telling_probe_ = true;
}

std::shared_ptr<const lessons::Trial> TrialLesson::trial() {
  const int k = std::max(1, document().components());
  const auto prepare = [repair = repair_, k, finder = document().finder()](const FaceSet& faces,
                                                                           const Job& job) {
    return lessons::prepare_trial(faces, repair, k, *finder, job);
  };
  return study("trial", {.images = 140, .people = 20, .held_out = true}, prepare, {k});
}

LiveValues TrialLesson::present_trial(lessons::Disturbance disturbance) {
  const auto prepared = trial();
  if (!prepared) return {};
  disturbance.side_light = lamp_->value();
  const auto play = [prepared, disturbance, finder = document().finder()](const Job& job) {
    return lessons::play_round(*prepared, disturbance, *finder, job);
  };
  const QVariantList inputs{prepared->textbook.recipe.components, disturbance.shift,
                            disturbance.degrees, disturbance.scale, disturbance.side_light};
  const auto round = need("round", play, inputs, false);
  if (!round) return {};
  const auto probes = static_cast<int>(round->before.size());
  probe_->set_range(1, probes);
  if (std::exchange(wants_telling_probe_, false)) probe_->set_value(round->telling_probe() + 1);
  const int probe = qRound(probe_->value()) - 1;

  const auto show_side = [&](FaceSheet* sheet, const QString& name,
                             const lessons::Attempts& attempts) {
    const lessons::Attempt& one = attempts[probe];
    if (one.seen.empty()) {
      sheet->set_tiles(name,
                       {{to_qimage(*prepared->split.probes[probe].original), tr("No face"), true}});
    } else {
      const QImage nearest = to_qimage(*prepared->split.gallery.images[one.nearest].original);
      const QString verdict = one.right() ? tr("✓ Nearest") : tr("✗ Someone else");
      sheet->set_tiles(name, {{to_qimage(one.seen), tr("Probe")}, {nearest, verdict}}, 2);
    }
    const int right = lessons::count_right(attempts);
    return Bar{name, 1.0 * right, Ink::Green, tr("%1 of %2").arg(right).arg(probes)};
  };
  const QStringList repairs{tr("Disturbed"), tr("Aligned"), tr("Fisherfaces"), tr("Light fixed")};
  const Bar before = show_side(
      before_, repair_ == lessons::Repair::None ? tr("As taken") : tr("Eigenfaces"), round->before);
  const Bar after = show_side(after_, repairs[static_cast<int>(repair_)], round->after);
  scores_->set_bars({before, after}, probes);
  const lessons::Attempt& shown = round->after[probe];
  return {{"probes", whole(probes)},
          {"before", whole(before.value)},
          {"after", whole(after.value)},
          {"own", shown.seen.empty() ? "…" : whole(shown.to_own)},
          {"others", shown.seen.empty() ? "…" : whole(shown.to_others)},
          {"relation", shown.right() ? "<" : "≥"}};
}

}  // namespace eigenface::ui
