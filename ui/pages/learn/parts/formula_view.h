#pragma once

#include "ui/pages/learn/parts/formula.h"
#include "ui/pages/learn/parts/sketch.h"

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
  void changeEvent(QEvent* event) override;

 private:
  double type_size() const;
  void set_type();

  QString source_;
  Formula formula_;
};

}  // namespace eigenface::ui
