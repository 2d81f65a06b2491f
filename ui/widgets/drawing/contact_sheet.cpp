#include "ui/widgets/drawing/contact_sheet.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/document/text.h"
#include "ui/widgets/images.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

namespace {

constexpr int kPictureGap = 8;
constexpr int kCaptionLine = 15;
constexpr int kNarrowestSheet = 420;

void paint_captioned(QPainter& painter, const CaptionedPicture& picture, const QRect& frame,
                     int gap) {
  QRectF fitted({}, QSizeF(picture.image.size()).scaled(frame.size(), Qt::KeepAspectRatio));
  fitted.moveCenter(QRectF(frame).center());
  if (!picture.image.isNull()) painter.drawImage(fitted, picture.image);
  painter.setPen(light_colours().text);
  painter.setFont(figure_font(15));
  painter.drawText(QRect(frame.left() - gap, frame.top(), gap, frame.height()), Qt::AlignCenter,
                   picture.sign);
  painter.setFont(figure_font(11));
  QRect line(frame.left() - gap / 2 + 1, frame.bottom() + 3, frame.width() + gap - 2, kCaptionLine);
  for (const QString& text : picture.caption) {
    painter.drawText(
        line, Qt::AlignCenter,
        painter.fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, line.width()));
    painter.setPen(light_colours().muted);
    line.translate(0, kCaptionLine);
  }
}

}  // namespace

std::vector<CaptionedPicture> captioned(const std::vector<StripTile>& tiles) {
  std::vector<CaptionedPicture> pictures;
  for (const StripTile& tile : tiles) {
    pictures.push_back({to_qimage(tile.picture), {}});
    for (const Message& line : tile.caption) pictures.back().caption << translated(line);
  }
  return pictures;
}

Figure contact_sheet(const QString& title, const std::vector<CaptionedPicture>& pictures,
                     int columns, int width) {
  const int count = static_cast<int>(pictures.size());
  columns = std::clamp(columns, 1, std::max(1, count));
  QSize shape;
  int lines = 0;
  int gap = kPictureGap;
  for (const CaptionedPicture& picture : pictures) {
    if (shape.isEmpty()) shape = picture.image.size();
    lines = std::max(lines, static_cast<int>(picture.caption.size()));
    if (picture.sign.isEmpty()) continue;
    gap =
        std::max(gap, QFontMetrics(figure_font(15)).horizontalAdvance(picture.sign) + kPictureGap);
  }
  shape = shape.expandedTo({1, 1}).scaled(width, 2 * width, Qt::KeepAspectRatio).expandedTo({1, 1});
  const QSize cell(width + gap, shape.height() + kPictureGap + lines * kCaptionLine);
  const auto paint = [=](QPainter& painter, const QRectF& area) {
    const QPoint origin(
        qRound(area.center().x()) - ((columns - 1) * cell.width() + shape.width()) / 2,
        qRound(area.top()));
    for (int i = 0; i < count; ++i) {
      const QPoint offset(i % columns * cell.width(), i / columns * cell.height());
      paint_captioned(painter, pictures[i], {origin + offset, shape}, gap);
    }
  };
  const int rows = (count + columns - 1) / columns;
  return {title, {std::max(kNarrowestSheet, columns * cell.width()), rows * cell.height()}, paint};
}

int usual_columns(int count) {
  const double rows = std::ceil(count / std::max(8.0, std::ceil(std::sqrt(count))));
  return static_cast<int>(std::ceil(count / rows));
}

}  // namespace eigenface::ui
