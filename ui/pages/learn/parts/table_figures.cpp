#include "ui/pages/learn/parts/table_figures.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "ui/document/text.h"
#include "ui/pages/learn/parts/legend.h"
#include "ui/pages/learn/parts/numbers.h"

namespace eigenface::ui {

namespace {
constexpr std::size_t kMostKinds = 7;
constexpr double kDecadesShown = 9;
}  // namespace

TableFigures::TableFigures(Table table, bool standardize)
    : table_(std::move(table)), pca_(fit_table_pca(table_.values, standardize)) {}

double TableFigures::share(int component) const {
  const bool exists = component < std::ssize(pca_.eigenvalues) && pca_.total_variance > 0;
  return exists ? pca_.eigenvalues[component] / pca_.total_variance : 0;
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

Chart TableFigures::scatter() const {
  std::map<std::string, std::vector<int>> kinds;
  for (int i = 0; i < pca_.scores.rows(); ++i) {
    kinds[table_.label_columns.empty() ? "" : table_.labels[i].front()].push_back(i);
  }
  const auto axis = [this](int j) {
    return Axis{tr("PC%1 (%2 of the variance)").arg(j + 1).arg(percent(share(j)))};
  };
  Chart chart{tr("Scores"), axis(0), axis(1)};
  const bool coloured = kinds.size() <= kMostKinds;
  for (const auto& [kind, rows] : kinds) {
    if (coloured || chart.series.empty()) {
      chart.series.push_back({coloured ? QString::fromStdString(kind) : QString(),
                              {},
                              {},
                              Series::Style::Points,
                              series_ink(static_cast<int>(chart.series.size())),
                              9});
    }
    for (const int i : rows) {
      chart.series.back().x.push_back(pca_.scores(i, 0));
      chart.series.back().y.push_back(pca_.scores.columns() > 1 ? pca_.scores(i, 1) : 0);
    }
  }
  return with_room_for_legend(chart);
}

}  // namespace eigenface::ui
