#pragma once

#include <QCoreApplication>
#include <QFontMetrics>
#include <QStringList>
#include <vector>

#include "core/evaluation/evaluation.h"
#include "ui/widgets/drawing/figure.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

/// The confusion matrix as a picture: a row for who it is, a column for who it was taken for.
class Confusion {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::Confusion)

 public:
  struct Cell {
    int row = 0;
    int column = 0;
    std::vector<Trial> trials;
  };

  explicit Confusion(const Evaluation& evaluation);

  /// Those that are not empty, row by row.
  const std::vector<Cell>& cells() const { return cells_; }
  /// Such as "s1 taken for s5: 2".
  QString describe(const Cell& cell) const;
  Figure figure() const;

  /// Comes before all that follows.
  void lay_out(const QRectF& area, const QFontMetrics& metrics);
  QRectF frame_of(const Cell& cell) const;
  /// A position in `cells()`, or -1. Small cells are found from a little way off.
  int cell_at(QPointF pixel) const;
  void paint(QPainter& painter, const Colours& scheme) const;

 private:
  void paint_names(QPainter& painter, const Colours& scheme) const;
  double cell_side() const { return grid_.width() / static_cast<double>(people_.size()); }

  QStringList people_;
  QString credit_;
  Sheet numbers_;
  std::vector<Cell> cells_;
  std::size_t fullest_ = 1;
  QRectF grid_;
  int name_width_ = 0;
};

}  // namespace eigenface::ui
