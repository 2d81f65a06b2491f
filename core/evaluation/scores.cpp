#include "core/evaluation/scores.h"

#include <map>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/evaluation/curves.h"

namespace eigenface {
namespace {

double share_of(double part, double whole) { return whole > 0 ? part / whole : 0; }

void add_share(PrecisionAndRecall& mean, const PrecisionAndRecall& shares, double weight) {
  mean.precision += weight * shares.precision;
  mean.recall += weight * shares.recall;
  mean.f1 += weight * shares.f1;
}

}  // namespace

PersonScores score_people(const Evaluation& evaluation) {
  const std::vector<FaceImage>& images = evaluation.faces.images;
  std::map<std::string, PersonScore, decltype(&natural_less)> by_name(natural_less);
  for (const Trial& trial : evaluation.trials) {
    PersonScore& own = by_name[images[trial.probe].person];
    ++own.tested;
    own.correct += trial.correct();
    if (trial.nearest >= 0) ++by_name[images[trial.nearest].person].named;
  }
  PersonScores scores;
  for (auto& [name, score] : by_name) {
    score.person = name;
    score.shares = {share_of(score.correct, score.named), share_of(score.correct, score.tested),
                    share_of(2 * score.correct, score.named + score.tested)};
    add_share(scores.macro, score.shares, 1.0 / static_cast<double>(by_name.size()));
    add_share(scores.weighted, score.shares, share_of(score.tested, evaluation.total()));
    scores.people.push_back(score);
  }
  return scores;
}

Sheet to_sheet(const PersonScores& scores) {
  Sheet sheet{{"person", "precision", "recall", "f1", "support"}};
  const auto add = [&](const std::string& name, const PrecisionAndRecall& shares, double tested) {
    sheet.rows.push_back({name, shares.precision, shares.recall, shares.f1, tested});
  };
  int total = 0;
  for (const PersonScore& score : scores.people) {
    add(score.person, score.shares, score.tested);
    total += score.tested;
  }
  add("macro average", scores.macro, total);
  add("weighted average", scores.weighted, total);
  return sheet;
}

Sheet folds_sheet(const Evaluation& evaluation) {
  Sheet sheet{{"fold", "repeat", "components", "correct", "total", "accuracy"}};
  for (const FoldScore& fold : evaluation.folds) {
    sheet.rows.push_back({fold.fold + 1.0, fold.repeat + 1.0, 1.0 * fold.components,
                          1.0 * fold.correct, 1.0 * fold.total, fold.accuracy()});
  }
  sheet.rows.push_back({"mean", "", "", "", "", evaluation.over_folds.mean});
  sheet.rows.push_back({"deviation", "", "", "", "", evaluation.over_folds.deviation});
  return sheet;
}

Sheet square_confusion_sheet(const Evaluation& evaluation) {
  const std::vector<std::string> people = people_of(evaluation.faces);
  if (people.size() > kMostPeopleInSquare) {
    throw Error(ErrorKind::TooLarge,
                Message::tr("A square confusion matrix is written for at most {0} people, not {1}.")
                    .with(kMostPeopleInSquare, people.size()));
  }
  Sheet sheet{{"person"}};
  sheet.columns.insert(sheet.columns.end(), people.begin(), people.end());
  for (const std::string& person : people)
    sheet.rows.emplace_back(1 + people.size(), 0.0)[0] = person;
  for (const auto& [cell, trials] : confusions(evaluation))
    sheet.rows[cell.first][1 + cell.second] = static_cast<double>(trials.size());
  return sheet;
}

}  // namespace eigenface
