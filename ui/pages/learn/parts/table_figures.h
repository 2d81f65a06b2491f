#pragma once

#include <QCoreApplication>
#include <array>

#include "core/decomposition/pca/table_pca.h"
#include "core/tables/table.h"
#include "ui/charts/chart.h"
#include "ui/pages/learn/lesson_text.h"
#include "ui/pages/learn/parts/scene_view.h"

namespace eigenface::ui {

/// The PCA of a table, and the ways that lessons show it.
struct TableFigures {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::TableFigures)

 public:
  /// Of the total variance; 0 when there is none.
  double share(int component) const;
  LiveValues live_values() const;

  /// The table itself, then its eigenvalues, loadings and scores.
  std::array<Sheet, 4> sheets() const;
  /// Each component's share of the variance, and their running total.
  Chart scree() const;
  /// The rows on the first two components, coloured by the first label column if it has few kinds.
  Scene scatter(bool coloured) const;
  /// The same with the columns' loadings as arrows, all enlarged by one factor.
  Scene biplot(bool coloured) const;

  Table table;
  bool standardised = false;
  TablePca pca = fit_table_pca(table.values, standardised);
};

}  // namespace eigenface::ui
