#include "ui/widgets/elided_label.h"

#include <QPainter>

#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

ElidedLabel::ElidedLabel() {
  setTextFormat(Qt::PlainText);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setPen(colours().muted);
  painter.drawText(
      contentsRect(), static_cast<int>(alignment()),
      fontMetrics().elidedText(text().simplified(), Qt::ElideRight, contentsRect().width()));
}

}  // namespace eigenface::ui
