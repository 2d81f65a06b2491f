#include "ui/pages/learn/parts/sketch.h"

#include <QAbstractTextDocumentLayout>
#include <utility>

#include "ui/widgets/drawing/save_figure.h"

namespace eigenface::ui {

Sketch::Sketch(const QString& title) {
  setAccessibleName(title);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  const auto paint = [this](QPainter& painter, const QRectF& area) {
    painter.translate(area.topLeft());
    with_light_colours([&] { draw_on(painter); });
  };
  offer_save_and_copy(this, [this, paint] {
    // It has no title, since a sketch that needs one draws it.
    Figure drawn{{}, size(), paint};
    drawn.name = accessibleName().isEmpty() ? "lesson" : accessibleName();
    drawn.is_chart = !shows_faces_;
    return drawn;
  });
}

void Sketch::set_drawing(std::function<void(QPainter&)> drawing, const QString& spoken,
                         bool shows_faces) {
  shows_faces_ = shows_faces;
  setAccessibleDescription(spoken);
  drawing_ = std::move(drawing);
  update();
}

QFont Sketch::pixel_font() const {
  QFont same_size = font();
  same_size.setPixelSize(fontInfo().pixelSize());
  return same_size;
}

void Sketch::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  draw_on(painter);
}

void draw_line(QPainter& painter, const QRectF& area, Qt::Alignment side, const QString& text) {
  const QFont usual = painter.font();
  QFont smaller = usual;
  while (QFontMetricsF(smaller).horizontalAdvance(text) > area.width() && smaller.pixelSize() > 9)
    smaller.setPixelSize(smaller.pixelSize() - 1);
  painter.setFont(smaller);
  painter.drawText(area, side | Qt::AlignVCenter,
                   QFontMetricsF(smaller).elidedText(text, Qt::ElideRight, area.width()));
  painter.setFont(usual);
}

void paint_text(QPainter& painter, const QTextDocument& text, const QColor& colour) {
  QAbstractTextDocumentLayout::PaintContext context;
  context.palette.setColor(QPalette::Text, colour);
  text.documentLayout()->draw(&painter, context);
}

void Sketch::draw_on(QPainter& painter) const {
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  painter.setFont(pixel_font());
  painter.setPen(colours().text);
  draw(painter);
}

}  // namespace eigenface::ui
