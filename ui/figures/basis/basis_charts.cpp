#include "ui/figures/basis/basis_charts.h"

#include <algorithm>

namespace eigenface::ui {

Chart BasisCharts::spectrum(const Model& model) {
  const std::vector<double>& eigenvalues = model.basis->eigenvalues;
  const auto style = eigenvalues.size() < 30 ? Series::Style::LineAndPoints : Series::Style::Line;
  return {
      .title = tr("Eigenvalue spectrum"),
      .x = {tr("Component"), Axis::Scale::Whole, 0},
      .y = {model.recipe.standardize ? tr("Eigenvalue") : tr("Grey levels²"), Axis::Scale::Log},
      .series = {{tr("Eigenvalue"), counting_from(1, eigenvalues.size()), eigenvalues, style}},
      .markers = {cut_off(model.recipe.drop, model.recipe.span())},
      .caption = tr("Each eigenvalue is the variance of the training faces along its eigenface.")};
}

Chart BasisCharts::cumulative(const Model& model) {
  std::vector<double> shares{0};
  for (const double eigenvalue : model.basis->eigenvalues) {
    shares.push_back(shares.back() + eigenvalue / model.basis->total_variance);
  }
  const auto style = shares.size() <= 30 ? Series::Style::LineAndPoints : Series::Style::Line;
  return {.title = tr("Cumulative variance"),
          .x = {tr("Components kept"), Axis::Scale::Whole, 0},
          .y = {tr("Variance"), Axis::Scale::Percent, 0, 1.05},
          .series = {{tr("Share of the variance"), counting_from(0, shares.size()), shares, style,
                      Ink::Green}},
          .markers = {cut_off(model.recipe.drop, model.recipe.span())},
          .caption = tr("The share of the total variance that the first k eigenfaces hold.")};
}

Chart BasisCharts::errors(const ErrorCurves& curves, const Recipe& recipe,
                          const std::vector<double>& own) {
  Chart chart{.title = tr("Reconstruction error"),
              .x = {tr("Eigenfaces used"), Axis::Scale::Whole, 0},
              .y = {tr("RMS error (grey levels)"), Axis::Scale::Linear, 0},
              .markers = {cut_off(recipe.drop, recipe.span())},
              .caption = tr("The error over all the pixels of each group of images. Only the "
                            "training faces were used to find the eigenfaces.")};
  const auto add = [&](const QString& name, const std::vector<double>& curve, Ink ink,
                       double width) {
    if (!curve.empty())
      chart.series.push_back(
          {name, counting_from(0, curve.size()), curve, Series::Style::Line, ink, width});
  };
  add(tr("Training faces"), curves.training, Ink::Grey, 1.5);
  add(tr("Held-out faces"), curves.held_out, Ink::Orange, 1.5);
  add(tr("This face"), own, Ink::Blue, 2.5);
  return chart;
}

Marker cut_off(int drop, int span) {
  const QString dropped = drop > 0 && span > 0 ? QString("%1 + ").arg(std::min(drop, span)) : "";
  return {Qt::Vertical, 1.0 * span, dropped + QString("k = %1").arg(span), true};
}

}  // namespace eigenface::ui
