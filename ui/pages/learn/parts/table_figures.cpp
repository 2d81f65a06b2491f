#include "ui/pages/learn/parts/table_figures.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/decomposition/pca/basis.h"
#include "ui/document/text.h"
#include "ui/pages/learn/parts/numbers.h"

namespace eigenface::ui {

namespace {
constexpr int kMostKinds = 12;
constexpr int kMostDots = 3000;
constexpr std::size_t kMostArrows = 15;
constexpr std::size_t kMostScreeBars = 40;
constexpr double kDecadesShown = 9;
}  // namespace

TableFigures::TableFigures(Table table, bool standardize)
    : table_(std::move(table)), pca_(fit_table_pca(table_.values, standardize)) {}

double TableFigures::share(int component) const {
  const bool exists = component < std::ssize(pca_.eigenvalues) && pca_.total_variance > 0;
  return exists ? pca_.eigenvalues[component] / pca_.total_variance : 0;
}

LiveValues TableFigures::live_values() const {
  const std::vector<double>& all = pca_.eigenvalues;
  return {{"rows", whole(table_.values.rows())},
          {"columns", whole(table_.values.columns())},
          {"incomplete", whole(table_.incomplete_rows)},
          {"rank", QString::number(std::ssize(all) - std::ranges::count(all, 0.0))},
          {"last", figure(all.back())},
          {"share", percent(share(0))},
          {"plane", percent(share(0) + share(1))},
          {"needed", whole(count_for_variance(all, pca_.total_variance, 0.9))}};
}

std::vector<std::string> TableFigures::component_names() const {
  std::vector<std::string> names;
  for (int j = 1; j <= pca_.loadings.rows(); ++j) names.push_back(tr("PC%1").arg(j).toStdString());
  return names;
}

Sheet TableFigures::labelled(std::vector<std::string> columns,
                             const Matrix<double>& numbers) const {
  columns.insert(columns.begin(), table_.label_columns.begin(), table_.label_columns.end());
  Sheet sheet{std::move(columns)};
  for (int i = 0; i < numbers.rows(); ++i) {
    auto& row = sheet.rows.emplace_back();
    if (!table_.label_columns.empty()) row.assign(table_.labels[i].begin(), table_.labels[i].end());
    row.insert(row.end(), numbers.row(i).begin(), numbers.row(i).end());
  }
  return sheet;
}

Sheet TableFigures::values() const { return labelled(table_.columns, table_.values); }

Sheet TableFigures::scores() const { return labelled(component_names(), pca_.scores); }

Sheet TableFigures::eigenvalues() const {
  Sheet sheet{{tr("Component").toStdString(), tr("Eigenvalue").toStdString(),
               tr("Share of variance (%)").toStdString()}};
  for (int j = 0; const std::string& name : component_names()) {
    sheet.rows.push_back({name, pca_.eigenvalues[j], 100 * share(j)});
    ++j;
  }
  return sheet;
}

Sheet TableFigures::loadings() const {
  Sheet sheet{table_.columns};
  sheet.columns.insert(sheet.columns.begin(), tr("Component").toStdString());
  for (int j = 0; const std::string& name : component_names()) {
    const auto loading = pca_.loadings.row(j++);
    auto& row = sheet.rows.emplace_back(1, name);
    row.insert(row.end(), loading.begin(), loading.end());
  }
  return sheet;
}

std::vector<Bar> TableFigures::eigenvalue_bars() const {
  std::vector<Bar> bars;
  for (int j = 0; j < std::ssize(pca_.eigenvalues); ++j) {
    bars.push_back({tr("PC%1").arg(j + 1), std::max(0.0, 1 + std::log10(share(j)) / kDecadesShown),
                    figure(pca_.eigenvalues[j])});
  }
  return bars;
}

std::vector<Bar> TableFigures::loading_bars(int component) const {
  std::vector<Bar> bars;
  for (int d = 0; d < pca_.loadings.columns(); ++d) {
    const double loading = pca_.loadings(component, d);
    bars.push_back({QString::fromStdString(table_.columns[d]), loading, decimal(loading),
                    loading < 0 ? Ink::Orange : Ink::Blue});
  }
  return bars;
}

Chart TableFigures::scree() const {
  const std::size_t count = std::min(pca_.eigenvalues.size(), kMostScreeBars);
  Series each{tr("Each component"), counting_from(1, count), {}, Series::Style::Bars};
  Series total{tr("Running total"), each.x, {}, Series::Style::LineAndPoints, Ink::Orange};
  for (int j = 0; j < std::ssize(each.x); ++j) {
    each.y.push_back(share(j));
    total.y.push_back(share(j) + (j > 0 ? total.y.back() : 0));
  }
  return {.title = tr("Scree plot"),
          .x = {tr("Component"), Axis::Scale::Whole},
          .y = {tr("Share of variance"), Axis::Scale::Percent, 0, 1.04},
          .series = {each, total},
          .legend = Qt::AlignRight | Qt::AlignVCenter};
}

std::vector<PointMap::Arrow> TableFigures::loading_arrows(double reach) const {
  std::vector<PointMap::Arrow> arrows;
  for (int d = 0; d < pca_.loadings.columns(); ++d) {
    const Point loading{pca_.loadings(0, d), pca_.loadings.rows() > 1 ? pca_.loadings(1, d) : 0};
    arrows.push_back({{}, loading, {}, QString::fromStdString(table_.columns[d])});
  }
  const auto length = [](const PointMap::Arrow& arrow) {
    return std::hypot(arrow.to.x, arrow.to.y);
  };
  std::ranges::stable_sort(arrows, std::greater{}, length);
  arrows.resize(std::min(arrows.size(), kMostArrows));
  const double factor = reach / length(arrows.front());
  for (PointMap::Arrow& arrow : arrows) arrow.to = {factor * arrow.to.x, factor * arrow.to.y};
  return arrows;
}

void TableFigures::show_on(PointMap& map, bool coloured, bool arrows) const {
  const int rows = pca_.scores.rows();
  const int stride = (rows + kMostDots - 1) / kMostDots;
  QStringList kinds;
  std::vector<PointMap::Dot> dots;
  for (int i = 0; i < rows; i += stride) {
    dots.push_back({{pca_.scores(i, 0), pca_.scores.columns() > 1 ? pca_.scores(i, 1) : 0}});
    if (!coloured || table_.label_columns.empty() || kinds.size() > kMostKinds) continue;
    const QString kind = QString::fromStdString(table_.labels[i].front());
    if (!kinds.contains(kind)) kinds << kind;
    dots.back().kind = static_cast<int>(kinds.indexOf(kind));
  }
  if (kinds.size() > kMostKinds) {
    kinds.clear();
    for (PointMap::Dot& dot : dots) dot.kind = 0;
  }
  const auto axis = [this](int j) { return tr("PC%1 (%2)").arg(j + 1).arg(percent(share(j))); };
  const QString thinned = stride > 1 ? " · " + tr("one row in %1 is drawn").arg(stride) : "";
  map.set_axis_names(axis(0) + thinned, axis(1));
  const double reach = 1.6 * std::sqrt(pca_.eigenvalues.front());
  map.set_dots(dots, arrows ? loading_arrows(reach) : std::vector<PointMap::Arrow>(), kinds);
}

}  // namespace eigenface::ui
