#pragma once

#include <QCoreApplication>
#include <vector>

#include "core/decomposition/pca/table_pca.h"
#include "core/sources/table.h"
#include "ui/charts/chart.h"
#include "ui/pages/learn/parts/bar_list.h"

namespace eigenface::ui {

/// The PCA of a table, and the ways that the lesson shows it.
class TableFigures {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::TableFigures)

 public:
  /// Throws as `fit_table_pca` does.
  TableFigures(Table table, bool standardize);

  const Table& table() const { return table_; }
  const TablePca& pca() const { return pca_; }
  /// Of the total variance; 0 when there is none.
  double share(int component) const;

  Sheet values() const;
  Sheet eigenvalues() const;
  Sheet loadings() const;
  Sheet scores() const;

  /// From 0 to 1, on a logarithmic scale, so that a small eigenvalue differs from none.
  std::vector<Bar> eigenvalue_bars() const;
  std::vector<Bar> loading_bars(int component) const;
  /// On the first two components, coloured by the first text column if it has few kinds.
  Chart scatter() const;

 private:
  Sheet labelled(std::vector<std::string> columns, const Matrix<double>& numbers) const;
  std::vector<std::string> component_names() const;

  Table table_;
  TablePca pca_;
};

}  // namespace eigenface::ui
