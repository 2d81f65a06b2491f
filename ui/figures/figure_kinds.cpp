// The kinds of figure, and what each takes.

#include <algorithm>

#include "core/base/error.h"
#include "ui/figures/figure_maker.h"
#include "ui/figures/scores/confusion.h"
#include "ui/figures/scores/evaluation_charts.h"
#include "ui/figures/scores/table_figure.h"

namespace eigenface::ui {

std::vector<FigureKind> FigureMaker::kinds() {
  using enum Field;
  using enum FigureKind::Needs;
  using Self = FigureMaker;
  using Charts = EvaluationCharts;
  const auto plot = [](auto chart_of, const char* numbers) {
    return [=](Self& maker) { return maker.curve(chart_of, numbers); };
  };
  const auto table = [](auto table_of) {
    return [=](Self& maker) { return table_figure(table_of(maker.evaluation()), {}); };
  };
  const auto confusion = [](Self& maker) { return Confusion(maker.evaluation()).figure(); };
  const FigureOption map{Colours, {}, {"grey", "blue-red"}};
  return {
      {"faces",
       tr("Faces"),
       Basis,
       &Self::faces,
       {{Faces, "each"}, {Columns}, {Captions, {}, {"name", "person", "none"}}}},
      {"mean_face", tr("Mean face"), Basis, &Self::mean_face},
      {"eigenfaces",
       tr("Eigenfaces"),
       Basis,
       &Self::eigenfaces,
       {{Pcs, "1-16"}, {Columns}, {Captions, {}, {"share", "eigenvalue", "number", "none"}}, map}},
      {"fisherfaces",
       tr("Fisherfaces"),
       Basis,
       &Self::fisherfaces,
       {{Pcs, "1-16"}, {Columns}, map}},
      {"spectrum",
       tr("Eigenvalue spectrum"),
       WholeBasis,
       &Self::spectrum,
       {{Pcs}, {Axis, {}, {"log", "linear"}}}},
      {"cumulative_variance",
       tr("Cumulative variance"),
       WholeBasis,
       &Self::cumulative_variance,
       {{K}}},
      {"reconstructions",
       tr("Reconstructions"),
       Basis,
       &Self::reconstructions,
       {{Faces}, {Pictures}, {K}, {Columns}, {Captions, {}, {"rmse", "mse", "psnr", "none"}}}},
      {"error_by_k",
       tr("Error against k"),
       WholeBasis,
       &Self::error_by_k,
       {{Pictures}, {K}, {Measure, {}, {"rmse", "mse"}}, {Axis, {}, {"linear", "log"}}}},
      {"scatter",
       tr("Faces on two components"),
       Basis,
       &Self::scatter,
       {{Faces}, {Pcs, "1,2"}, {Marks, {}, {"faces", "dots"}}}},
      {"matches",
       tr("Successes and failures"),
       Test,
       &Self::matches,
       {{Successes, "2"}, {Failures, "2"}, {Columns}}},
      {"mistakes", tr("Mistakes"), Test, &Self::mistakes, {{Failures, "24"}, {Columns, "4"}}},
      {"accuracy_by_k", tr("Accuracy against k"), Test,
       plot(Charts::accuracy_by_k, "accuracy_by_k")},
      {"comparison",
       tr("Experiment"),
       Test,
       &Self::comparison,
       {{Along},
        {Across},
        {Pictures},
        {K, "10,20,40,80"},
        {Compare, "nearest,vote:3,mean,subspace,svm"}}},
      {"rank_curve", tr("Rank curve"), Test, plot(Charts::rank_curve, "cmc")},
      {"distances", tr("Genuine and impostor distances"), Test,
       plot(Charts::distances, "distances")},
      {"roc", tr("ROC curve"), Test, plot(Charts::roc, "roc")},
      {"confusion_matrix", tr("Confusion matrix"), Test, confusion},
      {"scores_by_person", tr("Scores of each person"), Test, table(people_table)},
      {"scores_by_fold", tr("Scores of each fold"), Test, table(folds_table)},
  };
}

std::vector<FigureKind> figure_kinds() { return FigureMaker::kinds(); }

const FigureOption* FigureKind::option(Field field) const {
  static const FigureOption title{Field::Title};
  if (field == Field::Title) return &title;
  const auto found = std::ranges::find(options, field, &FigureOption::field);
  return found == options.end() ? nullptr : &*found;
}

const FigureKind& kind_named(const QString& word) {
  static const std::vector<FigureKind> all = figure_kinds();
  QStringList words;
  for (const FigureKind& kind : all) {
    if (kind.word == word) return kind;
    words << kind.word;
  }
  throw Error(ErrorKind::BadOption,
              Message::tr("\"{0}\" is not a kind of figure.").with(word.toStdString()),
              Message::tr("The kinds are: {0}.").with(words.join(", ").toStdString()));
}

}  // namespace eigenface::ui
