#include "ui/pages/learn/parts/table_figures.h"

#include <algorithm>
#include <cmath>

#include "core/decomposition/pca/basis.h"
#include "ui/document/text.h"
#include "ui/pages/learn/parts/numbers.h"

namespace eigenface::ui {

namespace {

constexpr int kMostKinds = 12;
constexpr int kMostDots = 3000;
constexpr std::size_t kMostArrows = 15;
constexpr std::size_t kMostScreeBars = 40;

using Names = std::vector<std::string>;

/// A row for each row of the numbers, after its labels if there are any.
Sheet labelled(const Names& heads, const std::vector<Names>& labels, const Names& columns,
               const Matrix<double>& numbers) {
  Sheet sheet{heads};
  sheet.columns.insert(sheet.columns.end(), columns.begin(), columns.end());
  for (int i = 0; i < numbers.rows(); ++i) {
    auto& row = sheet.rows.emplace_back();
    if (!heads.empty()) row.assign(labels[i].begin(), labels[i].end());
    row.insert(row.end(), numbers.row(i).begin(), numbers.row(i).end());
  }
  return sheet;
}

}  // namespace

double TableFigures::share(int component) const {
  const bool exists = component < std::ssize(pca.eigenvalues) && pca.total_variance > 0;
  return exists ? pca.eigenvalues[component] / pca.total_variance : 0;
}

LiveValues TableFigures::live_values() const {
  const std::vector<double>& all = pca.eigenvalues;
  return {{"rows", whole(table.values.rows())},
          {"columns", whole(table.values.columns())},
          {"incomplete", whole(table.incomplete_rows)},
          {"rank", QString::number(std::ssize(all) - std::ranges::count(all, 0.0))},
          {"last", figure(all.back())},
          {"share", percent(share(0))},
          {"plane", percent(share(0) + share(1))},
          {"needed", whole(count_for_variance(all, pca.total_variance, 0.9))}};
}

std::array<Sheet, 4> TableFigures::sheets() const {
  const Names head{tr("Component").toStdString()};
  Sheet eigenvalues{
      {head[0], tr("Eigenvalue").toStdString(), tr("Share of variance (%)").toStdString()}};
  Names components;
  std::vector<Names> labels;
  for (int j = 0; j < pca.loadings.rows(); ++j) {
    components.push_back(tr("PC%1").arg(j + 1).toStdString());
    labels.push_back({components[j]});
    eigenvalues.rows.push_back({components[j], pca.eigenvalues[j], 100 * share(j)});
  }
  return {labelled(table.label_columns, table.labels, table.columns, table.values), eigenvalues,
          labelled(head, labels, table.columns, pca.loadings),
          labelled(table.label_columns, table.labels, components, pca.scores)};
}

Chart TableFigures::scree() const {
  const std::size_t count = std::min(pca.eigenvalues.size(), kMostScreeBars);
  Series each{tr("Each component"), counting_from(1, count), {}, Series::Style::Bars};
  Series total{tr("Running total"), each.x, {}, Series::Style::LineAndPoints, Ink::Orange};
  for (int j = 0; j < std::ssize(each.x); ++j) {
    each.y.push_back(share(j));
    total.y.push_back(share(j) + (j > 0 ? total.y.back() : 0));
  }
  return {.title = tr("Scree plot"),
          .x = {tr("Component"), Axis::Scale::Whole},
          .y = {tr("Share of variance"), Axis::Scale::Percent, 0, 1.04},
          .series = {each, total}};
}

Scene TableFigures::scatter(bool coloured) const {
  const int stride = (pca.scores.rows() + kMostDots - 1) / kMostDots;
  const auto axis = [this](int j) { return tr("PC%1 (%2)").arg(j + 1).arg(percent(share(j))); };
  const QString thinned = stride > 1 ? " · " + tr("one row in %1 is drawn").arg(stride) : "";
  Scene scene{.axes = {axis(0) + thinned, axis(1)}};
  for (int i = 0; i < pca.scores.rows(); i += stride) {
    scene.points.push_back(lessons::place_of(pca.scores.row(i)));
    if (!coloured || table.label_columns.empty() || scene.legend.size() > kMostKinds) continue;
    const QString kind = QString::fromStdString(table.labels[i].front());
    if (!scene.legend.contains(kind)) scene.legend << kind;
    scene.kinds.push_back(static_cast<int>(scene.legend.indexOf(kind)));
  }
  return scene.legend.size() > kMostKinds ? Scene{scene.points, scene.axes} : scene;
}

Scene TableFigures::biplot(bool coloured) const {
  Scene scene = scatter(coloured);
  for (int d = 0; d < pca.loadings.columns(); ++d) {
    const Vector loading{pca.loadings(0, d), pca.loadings.rows() > 1 ? pca.loadings(1, d) : 0};
    scene.arrows.push_back({loading, {}, Ink::Text, QString::fromStdString(table.columns[d])});
  }
  std::ranges::stable_sort(scene.arrows, std::greater{},
                           [](const Arrow& a) { return length(a.vector); });
  scene.arrows.resize(std::min(scene.arrows.size(), kMostArrows));
  const double factor = 1.6 * std::sqrt(pca.eigenvalues[0]) / length(scene.arrows[0].vector);
  for (Arrow& arrow : scene.arrows) arrow.vector = factor * arrow.vector;
  return scene;
}

}  // namespace eigenface::ui
