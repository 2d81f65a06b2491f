#pragma once

#include "ui/pages/learn/parts/formula.h"
#include "ui/pages/learn/parts/sketch.h"

namespace eigenface::ui {

/// One line of mathematics, centred, and made smaller if it would not fit.
class FormulaView : public Sketch {
  Q_OBJECT

 public:
  FormulaView() : Sketch(tr("Formula")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  }

  /// In the notation of `typeset`.
  void set_source(const QString& source);
  QSize sizeHint() const override { return {200, qRound(3.2 * type_size())}; }

 private:
  void draw(QPainter& painter) const override;
  void changeEvent(QEvent* event) override;
  double type_size() const { return 12 + 0.9 * fontInfo().pixelSize(); }
  void set_type();

  QString source_;
  Formula formula_;
};

}  // namespace eigenface::ui
