#include <algorithm>

#include "ui/pages/learn/parts/diagrams.h"

namespace eigenface::ui {

namespace {

void draw_tiles(QPainter& painter, const QWidget& sketch, const std::vector<Tile>& tiles,
                int fixed_columns) {
  if (tiles.empty()) return;
  const int count = static_cast<int>(tiles.size());
  const double line = sketch.fontMetrics().height();
  const QSizeF margin(6, tiles.front().caption.isEmpty() ? 6 : line + 6);
  const auto rows_for = [count](int columns) { return (count + columns - 1) / columns; };
  const auto picture_for = [&](int columns) {
    const QSizeF room(1.0 * sketch.width() / columns,
                      (sketch.height() - 1.3 * line) / rows_for(columns));
    return QSizeF(tiles.front().image.size()).scaled(room - margin, Qt::KeepAspectRatio);
  };
  int columns = std::max(1, fixed_columns);
  for (int tried = 2; fixed_columns == 0 && tried <= count; ++tried) {
    if (picture_for(tried).width() > picture_for(columns).width()) columns = tried;
  }
  const QSizeF cell = picture_for(columns) + margin;
  const QPointF corner((sketch.width() - columns * cell.width() + margin.width()) / 2,
                       (sketch.height() - rows_for(columns) * cell.height() + 1.3 * line) / 2);
  draw_line(painter, QRectF(0, corner.y() - 1.3 * line, sketch.width(), line), Qt::AlignHCenter,
            sketch.accessibleName());
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    const QRectF area(corner + QPointF(i % columns * cell.width(), row * cell.height()),
                      cell - margin);
    painter.setOpacity(tiles[i].faded ? 0.3 : 1);
    // The frame keeps a white picture from melting into the page.
    painter.fillRect(area.adjusted(-1, -1, 1, 1).toRect(), colours().border);
    painter.drawImage(area, tiles[i].image);
    draw_line(painter, QRectF(area.left() - 2, area.bottom(), area.width() + 4, line),
              Qt::AlignHCenter, tiles[i].caption);
  }
}

}  // namespace

void show_tiles(Sketch* sketch, const std::vector<Tile>& tiles, int columns) {
  QStringList spoken;
  for (const Tile& tile : tiles) spoken << tile.caption;
  sketch->set_drawing([=](QPainter& painter) { draw_tiles(painter, *sketch, tiles, columns); },
                      spoken.join("; "), /*shows_faces=*/true);
}

}  // namespace eigenface::ui
