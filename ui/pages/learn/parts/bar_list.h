#pragma once

#include <vector>

#include "ui/pages/learn/parts/numbers.h"
#include "ui/pages/learn/parts/sketch.h"

namespace eigenface::ui {

struct Bar {
  QString label;
  double value = 0;
  Ink ink = Ink::Blue;
  QString text = decimal(value);  ///< The value in words or figures.
};

/// A few named bars on one scale, under the title.
class BarList : public Sketch {
 public:
  using Sketch::Sketch;

  /// The tracks run from `low` to `high`, and each bar from zero.
  void set_bars(std::vector<Bar> bars, double high, double low = 0);
  const std::vector<Bar>& bars() const { return bars_; }

 private:
  void draw(QPainter& painter) const override;
  void draw_bar(QPainter& painter, const Bar& bar, const QRectF& row) const;

  std::vector<Bar> bars_;
  double low_ = 0;
  double high_ = 1;
};

}  // namespace eigenface::ui
