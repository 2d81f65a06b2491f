// The figures that show how the test images were recognised.

#include <QPainter>
#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/evaluation/curves.h"
#include "core/exchange/opening.h"
#include "ui/document/text.h"
#include "ui/figures/figure_maker.h"
#include "ui/figures/scores/evaluation_charts.h"
#include "ui/figures/scores/trial_pictures.h"

namespace eigenface::ui {

namespace {

Sheet numbers_of(const Evaluation& evaluation, const std::string& curve) {
  const std::vector<Curve> curves = curves_of(evaluation);
  return std::ranges::find(curves, curve, &Curve::name)->sheet;
}

/// Up to `count` of the correct trials or of the wrong ones: each person's first, then their
/// second.
std::vector<Trial> examples_of(const Evaluation& evaluation, bool correct, int count) {
  std::set<int> probes;
  std::map<std::string, int> turns;
  std::multimap<int, Trial> by_turn;
  for (const Trial& trial : evaluation.trials) {
    if (trial.correct() == correct && probes.insert(trial.probe).second)
      by_turn.emplace(turns[evaluation.faces.images[trial.probe].person]++, trial);
  }
  std::vector<Trial> examples;
  for (const auto& entry : by_turn) {
    if (std::ssize(examples) < count) examples.push_back(entry.second);
  }
  return examples;
}

/// In place of a sheet that would have no pictures.
Figure saying(const QString& title, const QString& sentence, const Sheet& numbers) {
  const auto paint = [sentence](QPainter& painter, const QRectF& area) {
    painter.drawText(area, Qt::AlignCenter, sentence);
  };
  return {title, {420, 50}, paint, {}, numbers};
}

/// Classifiers, distances and methods in one list become an axis for each of the three.
std::vector<SweepAxis> axes_to_compare(const QString& list) {
  const auto is_among = [](const std::string& word, const auto& named) {
    return std::ranges::any_of(named, [&](const auto& entry) { return entry.first == word; });
  };
  std::map<std::string, QStringList, std::greater<>> lists;
  for (const QString& item : list_items(list)) {
    const std::string word = item.toStdString();
    lists[is_among(word, swept_methods())       ? "method"
          : is_among(word, choices<Distance>()) ? "distance"
                                                : "classifier"]
        << item;
  }
  std::vector<SweepAxis> axes;
  for (const auto& [setting, words] : lists)
    axes.push_back(parse_axis(setting + '=' + words.join(',').toStdString()));
  return axes;
}

}  // namespace

Figure FigureMaker::matches() {
  const TrialPictures trials(evaluation());
  const auto word_of = [&](int image, std::string FaceImage::*word) {
    return image < 0 ? std::string() : evaluation().faces.images[image].*word;
  };
  std::vector<CaptionedPicture> pictures;
  Sheet numbers{{"image", "person", "nearest_image", "named", "correct", "distance"}};
  std::size_t most = 0;
  for (const bool correct : {true, false}) {
    const int wanted = spec_.number(correct ? Field::Successes : Field::Failures);
    const std::vector<Trial> examples = examples_of(evaluation(), correct, wanted);
    check_room(pictures.size() + examples.size());
    most = std::max(most, examples.size());
    if (std::ssize(examples) < wanted) {
      notes_ << (correct ? tr("Successes in this test: only %1.")
                         : tr("Failures in this test: only %1."))
                    .arg(examples.size());
    }
    for (const Trial& trial : examples) {
      QStringList caption = trials.caption(trial);
      caption[0] = (correct ? tr("Correct: %1") : tr("Wrong: %1")).arg(caption[0]);
      if (trial.nearest >= 0)
        caption << tr("Distance %1").arg(trial.distance, 0, 'f', trial.distance < 100 ? 3 : 0);
      pictures.push_back({trials.pair(trial), caption});
      numbers.rows.push_back(
          {word_of(trial.probe, &FaceImage::name), word_of(trial.probe, &FaceImage::person),
           word_of(trial.nearest, &FaceImage::name), word_of(trial.nearest, &FaceImage::person),
           correct ? 1.0 : 0.0, trial.distance});
    }
  }
  const QString title = tr("Test image (left) and its match (right)");
  if (pictures.empty()) return saying(title, tr("There is none to show."), numbers);
  return sheet(title, pictures, numbers, TrialPictures::legend(),
               std::clamp(static_cast<int>(most), 2, 4));
}

Figure FigureMaker::mistakes() {
  const TrialPictures trials(evaluation());
  const std::vector<Trial> wrong = trials.mistakes();
  const Sheet numbers = numbers_of(evaluation(), "mistakes");
  if (wrong.empty())
    return saying(tr("Mistakes"), tr("Every test image was named correctly."), numbers);
  const auto shown =
      std::min<std::size_t>(wrong.size(), std::max(1, spec_.number(Field::Failures)));
  check_room(shown);
  std::vector<CaptionedPicture> pictures;
  for (const Trial& trial : std::span(wrong).first(shown))
    pictures.push_back({trials.pair(trial), trials.caption(trial)});
  const QString title = shown == wrong.size()
                            ? tr("Mistakes: test image and nearest training image")
                            : tr("First %1 of %2 mistakes: test image and nearest training image")
                                  .arg(shown)
                                  .arg(wrong.size());
  return sheet(title, pictures, numbers, TrialPictures::legend());
}

Figure FigureMaker::comparison() {
  // Without --along, the usual values of k and the usual classifiers stand in for what is not
  // given.
  const bool is_usual = !spec_.has(Field::Along);
  std::vector<SweepAxis> axes;
  if (spec_.has(Field::Compare) || (is_usual && !spec_.has(Field::Across)))
    axes = axes_to_compare(spec_.text(Field::Compare));
  if (spec_.has(Field::Across)) axes.push_back(parse_axis(plain_list(spec_.text(Field::Across))));
  if (spec_.has(Field::K) || is_usual)
    axes.push_back(parse_axis("k=" + plain_list(spec_.text(Field::K))));
  if (!is_usual) axes.push_back(parse_axis(plain_list(spec_.text(Field::Along))));
  FaceSet non_faces;
  for (const QString& source : spec_.pictures())
    std::ranges::move(open_pictures(source.toStdString(), false, job_).images,
                      std::back_inserter(non_faces.images));
  const Sweep sweep = evaluate_sweep(evaluation().faces, {data_.options, data_.protocol}, axes,
                                     finder_, job_, non_faces);
  notes_ << translated(sweep.notes);
  return to_figure(EvaluationCharts::experiment(sweep, evaluation().faces), to_sheet(sweep));
}

Figure FigureMaker::curve(Chart (*chart_of)(const Evaluation&), const std::string& name) const {
  if ((name == "roc" || name == "distances") && evaluation().roc.empty()) {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("This figure needs distances both to the right person and to others."));
  }
  return to_figure(chart_of(evaluation()), numbers_of(evaluation(), name));
}

}  // namespace eigenface::ui
