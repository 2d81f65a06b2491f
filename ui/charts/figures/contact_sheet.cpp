#include "ui/charts/figures/contact_sheet.h"

#include <QPainter>
#include <algorithm>

namespace eigenface::ui {

namespace {

constexpr int kPictureGap = 8;
constexpr int kCaptionLine = 15;
constexpr int kNarrowestSheet = 420;

void paint_captioned(QPainter& painter, const CaptionedPicture& picture, const QRect& frame) {
  painter.drawImage(frame, picture.image);
  painter.setPen(light_colours().text);
  QRect line(frame.left() - kPictureGap / 2, frame.bottom() + 3, frame.width() + kPictureGap,
             kCaptionLine);
  for (const QString& text : picture.caption) {
    painter.drawText(line, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, line.width()));
    painter.setPen(light_colours().muted);
    line.translate(0, kCaptionLine);
  }
}

}  // namespace

Drawing contact_sheet(const QString& title, const std::vector<CaptionedPicture>& pictures,
                      int columns, int width) {
  const int count = static_cast<int>(pictures.size());
  columns = std::min(columns, count);
  const QSize shape = pictures.front()
                          .image.size()
                          .scaled(width, 2 * width, Qt::KeepAspectRatio)
                          .expandedTo({1, 1});
  const int lines = static_cast<int>(pictures.front().caption.size());
  const QSize cell(width + kPictureGap, shape.height() + kPictureGap + lines * kCaptionLine);
  const auto paint = [=](QPainter& painter, const QRectF& area) {
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    const QPoint origin(
        qRound(area.center().x()) - ((columns - 1) * cell.width() + shape.width()) / 2,
        qRound(area.top()));
    for (int i = 0; i < count; ++i) {
      const QPoint offset(i % columns * cell.width(), i / columns * cell.height());
      paint_captioned(painter, pictures[i], {origin + offset, shape});
    }
  };
  const int rows = (count + columns - 1) / columns;
  return {title, {std::max(kNarrowestSheet, columns * cell.width()), rows * cell.height()}, paint};
}

}  // namespace eigenface::ui
