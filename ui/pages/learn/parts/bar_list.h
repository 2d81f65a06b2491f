#pragma once

#include <vector>

#include "ui/pages/learn/parts/sketch.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

struct Bar {
  QString label;
  double value = 0;
  QString text;  ///< The value in words or figures.
  Ink ink = Ink::Blue;
};

/// A few named bars on one scale.
class BarList : public Sketch {
 public:
  /// The title is drawn above the bars.
  explicit BarList(const QString& title);

  /// The tracks run from `low` to `high`, and each bar from zero.
  void set_bars(std::vector<Bar> bars, double high, double low = 0);
  const std::vector<Bar>& bars() const { return bars_; }
  QSize minimumSizeHint() const override;

 protected:
  void draw(QPainter& painter) const override;

 private:
  void draw_bar(QPainter& painter, const Bar& bar, const QRectF& row) const;

  std::vector<Bar> bars_;
  double low_ = 0;
  double high_ = 1;
};

}  // namespace eigenface::ui
