#pragma once

#include <QCoreApplication>
#include <vector>

#include "ui/charts/figures/evaluation_charts.h"
#include "ui/charts/figures/figure.h"
#include "ui/report/study.h"

namespace eigenface::ui {

/// Makes every figure that a study allows.
class StudyFigures {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::StudyFigures)

 public:
  /// In the order of the report, each with its name, caption and credit.
  static std::vector<Figure> of(const Study& study);
  /// The curves of several recipes together; nothing for one alone.
  static std::vector<Figure> comparing(const std::vector<Overlay>& recipes);

 private:
  explicit StudyFigures(const Study& study) : study_(study), model_(study.model()) {}

  void add_mean_face();
  void add_eigenfaces();
  void add_variance();
  void add_reconstructions();
  void add_error_by_k();
  void add_scatter();
  void add_curves(const Evaluation& evaluation);
  void add_mistakes(const Evaluation& evaluation);
  void add(const QString& name, Figure figure, const QString& caption);

  const Study& study_;
  const Model& model_;
  QString setting_;  ///< The small print under the next figures.
  std::vector<Figure> figures_;
};

}  // namespace eigenface::ui
