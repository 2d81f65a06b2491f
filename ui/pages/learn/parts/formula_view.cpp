#include "ui/pages/learn/parts/formula_view.h"

#include <QEvent>
#include <algorithm>
#include <utility>

namespace eigenface::ui {

void FormulaView::set_source(const QString& source) {
  if (std::exchange(source_, source) != source) set_type();
}

void FormulaView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange) set_type();
  Sketch::changeEvent(event);
}

void FormulaView::set_type() {
  formula_ = typeset(source_, type_size());
  setAccessibleDescription(formula_.plain_text());
  update();
}

void FormulaView::draw(QPainter& painter) const {
  const double scale = std::min(
      {1.0, (width() - 8) / formula_.width, (height() - 2) / (formula_.ascent + formula_.descent)});
  painter.translate(QRectF(rect()).center());
  painter.scale(scale, scale);
  formula_.paint(painter, -formula_.box().center());
}

}  // namespace eigenface::ui
