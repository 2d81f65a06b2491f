#pragma once

#include <QLabel>
#include <QPainter>

#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

/// One line of muted plain text that takes the room it is given, and ends in "…" if that is short.
class ElidedLabel : public QLabel {
 public:
  ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const QRect room = contentsRect();
    QPainter painter(this);
    painter.setPen(colours().muted);
    painter.drawText(room, static_cast<int>(alignment()),
                     fontMetrics().elidedText(text().simplified(), Qt::ElideRight, room.width()));
  }
};

}  // namespace eigenface::ui
