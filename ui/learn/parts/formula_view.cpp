#include "ui/learn/parts/formula_view.h"

#include <QPainter>
#include <algorithm>

#include "ui/learn/parts/formula.h"

namespace eigenface::ui {

FormulaView::FormulaView() : Sketch(tr("Formula")) {
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void FormulaView::set_source(const QString& source) {
  source_ = source;
  setAccessibleDescription(typeset(source, type_size()).plain_text());
  update();
}

double FormulaView::type_size() const { return 12 + 0.9 * fontInfo().pixelSize(); }

QSize FormulaView::sizeHint() const { return {200, qRound(3.2 * type_size())}; }

void FormulaView::draw(QPainter& painter) const {
  const Formula formula = typeset(source_, type_size());
  const double scale = std::min(
      {1.0, (width() - 8) / formula.width, (height() - 2) / (formula.ascent + formula.descent)});
  painter.translate(QRectF(rect()).center());
  painter.scale(scale, scale);
  painter.translate(-formula.width / 2, (formula.ascent - formula.descent) / 2);
  formula.paint(painter);
}

}  // namespace eigenface::ui
