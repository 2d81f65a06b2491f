#include "core/evaluation/curves.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/output/paths.h"

namespace eigenface {
namespace {

Sheet mistakes_sheet(const Evaluation& evaluation) {
  Sheet sheet{{"image", "person", "named_as", "nearest_image", "distance"}};
  const auto shown = [&](const FaceImage& image) {
    return shared_path(image.name, evaluation.faces.source);
  };
  for (const Trial& trial : evaluation.trials) {
    if (trial.correct()) continue;
    const FaceImage& probe = evaluation.faces.images[trial.probe];
    if (trial.nearest < 0) {
      sheet.rows.push_back({shown(probe), probe.person, "", "", ""});
      continue;
    }
    const FaceImage& nearest = evaluation.faces.images[trial.nearest];
    sheet.rows.push_back(
        {shown(probe), probe.person, nearest.person, shown(nearest), trial.distance});
  }
  return sheet;
}

}  // namespace

std::map<std::pair<int, int>, std::vector<Trial>> confusions(const Evaluation& evaluation) {
  const std::vector<std::string> people = people_of(evaluation.faces);
  const auto number = [&](int image) {
    const std::string& person = evaluation.faces.images[image].person;
    return static_cast<int>(std::ranges::lower_bound(people, person, natural_less) -
                            people.begin());
  };
  std::map<std::pair<int, int>, std::vector<Trial>> cells;
  for (const Trial& trial : evaluation.trials) {
    if (trial.nearest >= 0) cells[{number(trial.probe), number(trial.nearest)}].push_back(trial);
  }
  return cells;
}

Sheet confusion_sheet(const Evaluation& evaluation) {
  const std::vector<std::string> people = people_of(evaluation.faces);
  Sheet sheet{{"person", "named_as", "count"}};
  for (const auto& [cell, trials] : confusions(evaluation))
    sheet.rows.push_back({people[cell.first], people[cell.second], 1.0 * trials.size()});
  return sheet;
}

std::vector<DistanceBin> distance_histogram(const Evaluation& evaluation, int bins) {
  double largest = 0;
  for (const auto* distances : {&evaluation.genuine, &evaluation.impostor}) {
    if (!distances->empty()) largest = std::max<double>(largest, distances->back());
  }
  const double width = largest > 0 ? largest / bins : 1;
  std::vector<DistanceBin> histogram(bins);
  for (int bin = 0; bin < bins; ++bin) histogram[bin].centre = (bin + 0.5) * width;
  const auto tally = [&](const std::vector<float>& distances, double DistanceBin::*share) {
    for (const float distance : distances) {
      histogram[std::min(bins - 1, static_cast<int>(distance / width))].*share +=
          1.0 / distances.size();
    }
  };
  tally(evaluation.genuine, &DistanceBin::genuine);
  tally(evaluation.impostor, &DistanceBin::impostor);
  return histogram;
}

Sheet to_sheet(const std::vector<AccuracyAtK>& curve) {
  Sheet sheet{{"components", "accuracy"}};
  for (const auto& [k, accuracy] : curve) sheet.rows.push_back({static_cast<double>(k), accuracy});
  return sheet;
}

std::vector<Curve> curves_of(const Evaluation& evaluation) {
  Sheet cmc{{"rank", "accuracy"}};
  for (const double share : evaluation.cmc) cmc.rows.push_back({cmc.rows.size() + 1.0, share});
  Sheet roc{{"threshold", "false_accept", "true_accept"}};
  for (const RocPoint& point : evaluation.roc) {
    roc.rows.push_back({point.threshold, point.false_accept, point.true_accept});
  }
  Sheet distances{{"distance", "genuine", "impostor"}};
  for (const DistanceBin& bin : distance_histogram(evaluation)) {
    distances.rows.push_back({bin.centre, bin.genuine, bin.impostor});
  }
  return {{"accuracy_by_k", to_sheet(evaluation.accuracy_by_k)},
          {"cmc", cmc},
          {"roc", roc},
          {"distances", distances},
          {"confusion", confusion_sheet(evaluation)},
          {"mistakes", mistakes_sheet(evaluation)}};
}

}  // namespace eigenface
