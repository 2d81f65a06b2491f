#include "ui/pages/evaluate/confusion_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/widgets/controls.h"
#include "ui/widgets/drawing/save_figure.h"

namespace eigenface::ui {

ConfusionView::ConfusionView() {
  named("confusion", tr("Confusion matrix"), this);
  setMouseTracking(true);
  setMinimumSize(160, 160);
  offer_save_and_copy(
      this, [this] { return confusion_ ? std::optional(confusion_->figure()) : std::nullopt; });
}

void ConfusionView::set_confusion(std::optional<Confusion> confusion) {
  confusion_ = std::move(confusion);
  if (confusion_) confusion_->lay_out(rect(), fontMetrics());
  clear_pick();
}

void ConfusionView::clear_pick() {
  picked_ = -1;
  update();
}

void ConfusionView::pick(int cell) {
  if (cell < 0 || cell >= std::ssize(confusion_->cells())) return;
  picked_ = cell;
  update();
  setAccessibleDescription(confusion_->describe(confusion_->cells()[cell]));
  emit picked(confusion_->cells()[cell]);
}

void ConfusionView::paintEvent(QPaintEvent*) {
  if (!confusion_) return;
  QPainter painter(this);
  confusion_->lay_out(rect(), fontMetrics());
  confusion_->paint(painter, colours());
  if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
    painter.setPen(QPen(colours().accent, 1, Qt::DotLine));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
  }
  if (picked_ < 0) return;
  painter.setPen(QPen(colours().text, 2));
  painter.drawRect(confusion_->frame_of(confusion_->cells()[picked_]).adjusted(-2, -2, 2, 2));
}

void ConfusionView::mouseMoveEvent(QMouseEvent* event) {
  const int cell = confusion_ ? confusion_->cell_at(event->position()) : -1;
  setCursor(cell < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
  setToolTip(cell < 0 ? QString() : plain_tooltip(confusion_->describe(confusion_->cells()[cell])));
}

void ConfusionView::mousePressEvent(QMouseEvent* event) {
  if (confusion_ && event->button() == Qt::LeftButton) pick(confusion_->cell_at(event->position()));
}

void ConfusionView::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (confusion_ && (key == Qt::Key_Right || key == Qt::Key_Down)) return pick(picked_ + 1);
  if (confusion_ && (key == Qt::Key_Left || key == Qt::Key_Up)) return pick(picked_ - 1);
  QWidget::keyPressEvent(event);
}

}  // namespace eigenface::ui
