#pragma once

#include <QCoreApplication>

#include "core/evaluation/error_curves.h"
#include "ui/charts/chart.h"

namespace eigenface::ui {

/// What a model's components hold. Each chart's one marker is the cut-off.
class BasisCharts {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::BasisCharts)

 public:
  static Chart spectrum(const Model& model);
  static Chart cumulative(const Model& model);
  /// Reconstruction error against k. `own` is one face's curve. Empty curves are left out.
  static Chart errors(const ErrorCurves& curves, const Recipe& recipe,
                      const std::vector<double>& own = {});
};

/// The line at the last of `span` components, of which the first `drop` are not used.
Marker cut_off(int drop, int span);

}  // namespace eigenface::ui
