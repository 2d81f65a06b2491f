#pragma once

#include "ui/learn/parts/sketch.h"

namespace eigenface::ui {

/// One line of mathematics, centred, and made smaller if it would not fit.
class FormulaView : public Sketch {
  Q_OBJECT

 public:
  FormulaView();

  /// In the notation of `typeset`.
  void set_source(const QString& source);
  QSize sizeHint() const override;

 protected:
  void draw(QPainter& painter) const override;

 private:
  double type_size() const;

  QString source_;
};

}  // namespace eigenface::ui
