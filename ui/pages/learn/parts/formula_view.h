#pragma once

#include <algorithm>
#include <utility>

#include "ui/pages/learn/parts/formula.h"
#include "ui/pages/learn/parts/sketch.h"

namespace eigenface::ui {

/// One line of mathematics, centred. It grows with the font, and is made smaller if it would not
/// fit.
class FormulaView : public Sketch {
  Q_OBJECT

 public:
  FormulaView() : Sketch(tr("Formula")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  }

  /// In the notation of `typeset`.
  void set_source(const QString& source) {
    if (std::exchange(source_, source) == source) return;
    formula_ = typeset(source, kSetSize);
    setAccessibleDescription(formula_.plain_text());
    update();
  }
  QSize sizeHint() const override { return {200, qRound(3.2 * type_size())}; }

 private:
  static constexpr double kSetSize = 24;

  double type_size() const { return 12 + 0.9 * fontInfo().pixelSize(); }

  void draw(QPainter& painter) const override {
    const QRectF box = formula_.box();
    const double scale = std::min(
        {type_size() / kSetSize, (width() - 8) / box.width(), (height() - 2) / box.height()});
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    formula_.paint(painter, -box.center());
  }

  QString source_;
  Formula formula_;
};

}  // namespace eigenface::ui
