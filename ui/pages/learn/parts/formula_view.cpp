#include "ui/pages/learn/parts/formula_view.h"

#include <QEvent>
#include <QPainter>
#include <algorithm>
#include <utility>

namespace eigenface::ui {

FormulaView::FormulaView() : Sketch(tr("Formula")) {
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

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

double FormulaView::type_size() const { return 12 + 0.9 * fontInfo().pixelSize(); }

QSize FormulaView::sizeHint() const { return {200, qRound(3.2 * type_size())}; }

void FormulaView::draw(QPainter& painter) const {
  const double scale = std::min(
      {1.0, (width() - 8) / formula_.width, (height() - 2) / (formula_.ascent + formula_.descent)});
  painter.translate(QRectF(rect()).center());
  painter.scale(scale, scale);
  painter.translate(-formula_.width / 2, (formula_.ascent - formula_.descent) / 2);
  formula_.paint(painter);
}

}  // namespace eigenface::ui
