#include "ui/figures/scores/evaluation_charts.h"

#include <algorithm>

#include "core/evaluation/curves.h"
#include "core/recognition/comparison.h"
#include "ui/document/text.h"
#include "ui/figures/scores/evaluation_words.h"
#include "ui/widgets/drawing/small_print.h"
#include "ui/widgets/recipe_words.h"

namespace eigenface::ui {

namespace {

constexpr int kMostRanks = 20;
/// Leaves room for a curve that runs along 100%.
constexpr double kAboveAll = 1.02;

/// A point for each record, from two of its fields.
template <typename Record, typename X>
Series series_of(const QString& name, const std::vector<Record>& records, X Record::*x,
                 double Record::*y, Series::Style style, Ink ink = Ink::Blue) {
  Series series{name, {}, {}, style, ink};
  for (const Record& record : records) {
    series.x.push_back(record.*x);
    series.y.push_back(record.*y);
  }
  return series;
}

Chart empty_chart(const Evaluation& evaluation, const QString& title, const Axis& x, const Axis& y,
                  const QString& caption) {
  return {.title = title,
          .x = x,
          .y = y,
          .credit = EvaluationWords::credit(evaluation),
          .caption = caption};
}

/// From a little below the lowest point up to 100%.
void fit_accuracy_axis(Chart& chart) {
  double lowest = chart.series.empty() ? 0 : 0.95;
  for (const Series& series : chart.series) {
    for (const double y : series.y) lowest = std::min(lowest, y);
  }
  chart.y.minimum = std::max(0.0, lowest - 0.1 * (1 - lowest));
  chart.y.maximum = 1 + (kAboveAll - 1) * (1 - lowest);
}

/// What the window calls the row's value on one axis.
QString value_name(const Sweep& sweep, const SweepRow& row, std::size_t axis) {
  const Setting& setting = setting_named(sweep.axes[axis].setting);
  const RecipeOptions& options = row.experiment.options;
  const QString value = QString::fromStdString(row.values[axis]);
  if (setting.word == "k") return "k = " + value;
  if (setting.is_number) return translated(setting.label) + ": " + value;
  if (setting.word == "preset") return RecipeWords::name(options.preset);
  if (setting.word == "classifier") return RecipeWords::name(*options.classifier);
  if (setting.word == "distance") return RecipeWords::name(*options.distance);
  if (setting.word == "method") return value == "lda" ? "LDA" : RecipeWords::name(*options.method);
  if (setting.word == "features") return RecipeWords::name(*options.features);
  return setting.word == "light" ? RecipeWords::name(*options.light) : value;
}

Series curve_from(const Sweep& sweep, std::size_t first) {
  const std::size_t along = sweep.axes.size() - 1;
  const Setting& setting = setting_named(sweep.axes[along].setting);
  using Pair = std::pair<double, double>;
  std::vector<Pair> points;
  for (const SweepRow& row :
       std::span(sweep.rows).subspan(first, sweep.axes[along].values.size())) {
    double x =
        setting.is_number ? number_in(row.values[along]) : static_cast<double>(points.size());
    // The rank may fall short of what was asked.
    if (setting.word == "k" && row.recipe.components > 0) x = row.recipe.components;
    points.emplace_back(x, row.accuracy());
  }
  std::ranges::sort(points);
  QStringList name;
  for (std::size_t axis = 0; axis < along; ++axis)
    name << value_name(sweep, sweep.rows[first], axis);
  return series_of(name.join(" · "), points, &Pair::first, &Pair::second,
                   Series::Style::LineAndPoints);
}

QString shared_small_print(const Sweep& sweep, const FaceSet& faces) {
  const auto parts_of = [&](const SweepRow& row) {
    return small_print(faces, row.recipe, EvaluationWords::setting(row.experiment.protocol))
        .section('\n', 0, 0)
        .split(" · ");
  };
  QStringList shared = parts_of(sweep.rows.front());
  for (const SweepRow& row : sweep.rows)
    shared.removeIf([own = parts_of(row)](const QString& part) { return !own.contains(part); });
  return (shared.join(" · ") + '\n' + credit_of(faces)).trimmed();
}

}  // namespace

Chart EvaluationCharts::accuracy_by_k(const Evaluation& evaluation) {
  using enum Series::Style;
  Chart chart = empty_chart(evaluation, tr("Accuracy against k"),
                            {tr("Components, k"), Axis::Scale::Whole, 0},
                            {tr("Accuracy"), Axis::Scale::Percent},
                            tr("How many test images are named correctly with k components."));
  const auto add = [&](const QString& name, const auto& curve, Series::Style style, Ink ink) {
    if (!curve.empty())
      chart.series.push_back(
          series_of(name, curve, &AccuracyAtK::components, &AccuracyAtK::accuracy, style, ink));
  };
  const int k = evaluation.recipe.components;
  if (evaluation.accuracy_by_k.empty()) {
    // Patches do not depend on k.
    chart.series = {{tr("Test"), {1, 200}, {evaluation.accuracy(), evaluation.accuracy()}}};
  } else {
    chart.markers = {{Qt::Vertical, static_cast<double>(k), QString("k = %1").arg(k), true}};
  }
  add(tr("Test"), evaluation.accuracy_by_k, LineAndPoints, Ink::Blue);
  add(tr("Validation"), evaluation.validation_by_k, Dashed, Ink::Text);
  fit_accuracy_axis(chart);
  return chart;
}

Chart EvaluationCharts::rank_curve(const Evaluation& evaluation) {
  Chart chart = empty_chart(evaluation, tr("Rank curve"), {tr("Rank, r"), Axis::Scale::Whole},
                            {tr("Within rank r"), Axis::Scale::Percent},
                            tr("How often the right person is among the r best-ranked people."));
  std::vector<double> shares = evaluation.cmc;
  shares.resize(std::min<std::size_t>(shares.size(), kMostRanks));
  chart.series = {{{}, counting_from(1, shares.size()), shares, Series::Style::LineAndPoints}};
  fit_accuracy_axis(chart);
  return chart;
}

Chart EvaluationCharts::roc(const Evaluation& evaluation) {
  Chart chart =
      empty_chart(evaluation, tr("ROC curve"),
                  {tr("False accepts"), Axis::Scale::Percent, 1 - kAboveAll, kAboveAll},
                  {tr("True accepts"), Axis::Scale::Percent, 0, kAboveAll},
                  tr("What each threshold on the distance accepts. At the equal error rate, the "
                     "share of impostors accepted equals the share of genuine matches rejected."));
  if (evaluation.roc.empty()) return chart;
  const Series curve = series_of({}, evaluation.roc, &RocPoint::false_accept,
                                 &RocPoint::true_accept, Series::Style::Line);
  const double rate = evaluation.equal_error_rate;
  chart.series = {curve, {{}, {rate}, {1 - rate}, Series::Style::Rings, Ink::Text, 10}};
  chart.markers = {{Qt::Vertical, rate, tr("Equal error rate %1").arg(percent(rate))}};
  return chart;
}

Chart EvaluationCharts::distances(const Evaluation& evaluation) {
  Chart chart = empty_chart(
      evaluation, tr("Genuine and impostor distances"), {tr("Distance")},
      {tr("Share of its kind"), Axis::Scale::Percent, 0},
      tr("From each test image to the nearest training image of the same person (genuine), and of "
         "each other person (impostor). No threshold can separate where they overlap."));
  if (uses_weights(evaluation.recipe))
    chart.x.label = tr("%1 distance").arg(RecipeWords::name(evaluation.recipe.distance));
  const std::vector<DistanceBin> bins = distance_histogram(evaluation);
  const auto add = [&](const QString& name, double DistanceBin::*share, Ink ink) {
    chart.series.push_back(
        series_of(name, bins, &DistanceBin::centre, share, Series::Style::Bars, ink));
    chart.series.back().opacity = 0.65;
  };
  add(tr("Genuine"), &DistanceBin::genuine, Ink::Blue);
  add(tr("Impostor"), &DistanceBin::impostor, Ink::Orange);
  return chart;
}

Chart EvaluationCharts::experiment(const Sweep& sweep, const FaceSet& faces) {
  constexpr int kInks = static_cast<int>(Ink::Text) + 1;
  const SweepAxis& along = sweep.axes.back();
  const Setting& setting = setting_named(along.setting);
  Chart chart{
      .title = tr("Accuracy against: %1").arg(translated(setting.label)),
      .x = {translated(setting.label),
            setting.word == "variance" ? Axis::Scale::Percent : Axis::Scale::Whole},
      .y = {tr("Accuracy"), Axis::Scale::Percent},
      .credit = shared_small_print(sweep, faces),
      .caption = tr("The share of test images that are named correctly, as one setting changes.")};
  for (std::size_t i = 0; !setting.is_number && i < along.values.size(); ++i) {
    chart.x.names << value_name(sweep, sweep.rows[i], sweep.axes.size() - 1);
    chart.x.minimum = -0.5;
    chart.x.maximum = static_cast<double>(i) + 0.5;
  }
  for (std::size_t first = 0; first < sweep.rows.size(); first += along.values.size()) {
    const int index = static_cast<int>(chart.series.size());
    Series& curve = chart.series.emplace_back(curve_from(sweep, first));
    curve.ink = static_cast<Ink>(index % kInks);
    if (index >= kInks && curve.x.size() > 1) curve.style = Series::Style::Dashed;
  }
  fit_accuracy_axis(chart);
  return chart;
}

}  // namespace eigenface::ui
