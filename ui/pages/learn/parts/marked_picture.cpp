#include "ui/pages/learn/parts/marked_picture.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>
#include <algorithm>
#include <utility>

#include "ui/widgets/controls.h"

namespace eigenface::ui {

MarkedPicture::MarkedPicture(const QString& title, const QString& hint) : PictureView(title) {
  explain(this, hint);
  connect(this, &PictureView::pressed, this, &MarkedPicture::pick);
  connect(this, &PictureView::dragged, this, [this](QPointF, QPointF to) { pick(to); });
}

void MarkedPicture::set_marks(std::vector<Mark> marks) {
  marks_ = std::move(marks);
  update();
}

void MarkedPicture::mark_picked(double reach) {
  set_marks({{QRectF(picked(), QSizeF(1, 1)) + QMarginsF(reach, reach, reach, reach), Ink::Green}});
}

QPoint MarkedPicture::picked() const {
  return {std::max(0, std::min(picked_.x(), image().width() - 1)),
          std::max(0, std::min(picked_.y(), image().height() - 1))};
}

void MarkedPicture::pick(QPointF at) {
  picked_ = {qFloor(at.x()), qFloor(at.y())};
  emit pick_moved(picked());
  emit handled();
}

void MarkedPicture::paint_over(QPainter& painter) {
  painter.setBrush(Qt::NoBrush);
  for (const Mark& mark : marks_) {
    painter.setPen(QPen(colours().ink(mark.ink), fontMetrics().height() / 8.0));
    painter.drawRect(QRectF(from_picture(mark.box.topLeft()), from_picture(mark.box.bottomRight()))
                         .adjusted(-1, -1, 1, 1));
  }
}

void MarkedPicture::keyPressEvent(QKeyEvent* event) {
  const QPoint step = shift_arrow(*event);
  if (step.isNull()) return PictureView::keyPressEvent(event);
  pick(picked() + step);
}

QPoint shift_arrow(const QKeyEvent& event) {
  if (!event.modifiers().testFlag(Qt::ShiftModifier)) return {};
  const int key = event.key();
  return {(key == Qt::Key_Right) - (key == Qt::Key_Left),
          (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

}  // namespace eigenface::ui
