#include "ui/pages/learn/parts/face_sheet.h"

#include <algorithm>
#include <utility>

namespace eigenface::ui {

void FaceSheet::set_tiles(const QString& title, std::vector<Tile> tiles, int columns) {
  columns_ = columns;
  setAccessibleName(title);
  tiles_ = std::move(tiles);
  update();
}

void FaceSheet::draw(QPainter& painter) const {
  if (tiles_.empty()) return;
  const int count = static_cast<int>(tiles_.size());
  const double line = fontMetrics().height();
  const QSizeF margin(6, tiles_.front().caption.isEmpty() ? 6 : line + 6);
  const auto rows_for = [count](int columns) { return (count + columns - 1) / columns; };
  const auto picture_for = [&](int columns) {
    const QSizeF room(1.0 * width() / columns, (height() - 1.3 * line) / rows_for(columns));
    return QSizeF(tiles_.front().image.size()).scaled(room - margin, Qt::KeepAspectRatio);
  };
  int columns = std::max(1, columns_);
  for (int tried = 2; columns_ == 0 && tried <= count; ++tried) {
    if (picture_for(tried).width() > picture_for(columns).width()) columns = tried;
  }
  const QSizeF cell = picture_for(columns) + margin;
  const QPointF corner((width() - columns * cell.width() + margin.width()) / 2,
                       (height() - rows_for(columns) * cell.height() + 1.3 * line) / 2);
  draw_line(painter, QRectF(0, corner.y() - 1.3 * line, width(), line), Qt::AlignHCenter,
            accessibleName());
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    const QRectF area(corner + QPointF(i % columns * cell.width(), row * cell.height()),
                      cell - margin);
    painter.setOpacity(tiles_[i].faded ? 0.3 : 1);
    // The frame keeps a white picture from melting into the page.
    painter.fillRect(area.adjusted(-1, -1, 1, 1).toRect(), colours().border);
    painter.drawImage(area, tiles_[i].image);
    draw_line(painter, QRectF(area.left() - 2, area.bottom(), area.width() + 4, line),
              Qt::AlignHCenter, tiles_[i].caption);
  }
}

}  // namespace eigenface::ui
