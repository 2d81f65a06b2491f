#include "ui/widgets/picture_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/widgets/save_and_copy.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

namespace {
constexpr int kFrame = 2;
constexpr int kCaptionGap = 4;
}  // namespace

PictureView::PictureView(const QString& title) : caption_(title) {
  setAccessibleName(title.isEmpty() ? tr("Picture") : title);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  new SaveAndCopy(this, [this] { return image_; });
}

void PictureView::set_image(const QImage& image) {
  image_ = image;
  scaled_ = {};
  update();
}

void PictureView::set_caption(const QString& caption) {
  caption_ = caption;
  update();
}

void PictureView::set_placeholder(const QString& text) {
  placeholder_ = text;
  update();
}

void PictureView::set_highlighted(bool highlighted) {
  if (std::exchange(highlighted_, highlighted) != highlighted) update();
}

QSize PictureView::minimumSizeHint() const { return {32, 32 + caption_height()}; }

int PictureView::caption_height() const {
  if (caption_.isEmpty()) return 0;
  return kCaptionGap + static_cast<int>(caption_.count('\n') + 1) * fontMetrics().height();
}

QRectF PictureView::picture_rect() const {
  const QSize room(width() - 2 * kFrame, height() - 2 * kFrame - caption_height());
  // An empty frame is never much taller than a face.
  const QSize size = image_.isNull() ? room.boundedTo({room.width(), room.width() * 11 / 9})
                                     : image_.size().scaled(room, Qt::KeepAspectRatio);
  const QSize margin = (room - size) / 2;
  return QRect({kFrame + margin.width(), kFrame + margin.height()}, size.expandedTo({1, 1}));
}

QPointF PictureView::to_picture(QPointF in_widget) const {
  const QRectF area = picture_rect();
  return (in_widget - area.topLeft()) * (image_.width() / area.width());
}

QPointF PictureView::from_picture(QPointF in_picture) const {
  const QRectF area = picture_rect();
  return area.topLeft() + in_picture * (area.width() / std::max(1, image_.width()));
}

void PictureView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  const QRectF area = picture_rect();
  if (image_.isNull()) {
    painter.fillRect(area, colours().sunken);
    painter.setPen(colours().muted);
    painter.drawText(area.adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
  } else {
    const QSize pixels = (area.size() * devicePixelRatioF()).toSize();
    if (scaled_.size() != pixels) {
      scaled_ = image_.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                    .scaled(pixels, Qt::IgnoreAspectRatio,
                            blocky_ ? Qt::FastTransformation : Qt::SmoothTransformation);
    }
    painter.drawImage(area, scaled_);
  }
  painter.setRenderHint(QPainter::Antialiasing);
  if (highlighted_ || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))) {
    painter.setPen(QPen(colours().accent, kFrame, highlighted_ ? Qt::SolidLine : Qt::DotLine));
    painter.drawRoundedRect(area.adjusted(-1, -1, 1, 1), 2, 2);
  }
  paint_caption(painter, area.bottom() + kCaptionGap);
  paint_over(painter);
}

void PictureView::paint_caption(QPainter& painter, double top) const {
  painter.setPen(colours().text);
  for (const QString& line : caption_.split('\n')) {
    const QRectF row(0, top, width(), fontMetrics().height());
    painter.drawText(row, Qt::AlignCenter, fontMetrics().elidedText(line, Qt::ElideRight, width()));
    painter.setPen(colours().muted);
    top = row.bottom();
  }
}

void PictureView::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || image_.isNull()) return;
  press_ = to_picture(event->position());
  emit pressed(press_);
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
  if (!event->buttons().testFlag(Qt::LeftButton) || image_.isNull()) return;
  emit dragged(press_, to_picture(event->position()));
}

void PictureView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton && rect().contains(event->pos())) emit clicked();
}

void PictureView::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Space && event->key() != Qt::Key_Return) {
    return QWidget::keyPressEvent(event);
  }
  emit clicked();
}

}  // namespace eigenface::ui
