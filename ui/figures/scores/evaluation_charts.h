#pragma once

#include <QCoreApplication>

#include "core/evaluation/sweep.h"
#include "ui/charts/chart.h"

namespace eigenface::ui {

/// The curves of an evaluation, for the page and for the figures.
class EvaluationCharts {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::EvaluationCharts)

 public:
  /// Its one marker is at k. A validation curve is dashed.
  static Chart accuracy_by_k(const Evaluation& evaluation);
  static Chart rank_curve(const Evaluation& evaluation);
  /// Marks the equal error rate.
  static Chart roc(const Evaluation& evaluation);
  static Chart distances(const Evaluation& evaluation);
  /// An experiment: its last axis runs along, and each combination of the others is a curve. The
  /// small print has whatever all its rows have in common.
  static Chart experiment(const Sweep& sweep, const FaceSet& faces);
};

}  // namespace eigenface::ui
