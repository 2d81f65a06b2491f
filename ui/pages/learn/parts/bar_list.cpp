#include <algorithm>

#include "ui/pages/learn/parts/diagrams.h"

namespace eigenface::ui {

void show_bars(Sketch* sketch, const std::vector<Bar>& bars, double high, double low) {
  const double range = high > low ? high - low : 1;
  const auto draw_bar = [=](QPainter& painter, const Bar& bar, const QRectF& row) {
    const int line = sketch->fontMetrics().height();
    const QRectF words(row.left(), row.top(), row.width(), line);
    const int taken = sketch->fontMetrics().horizontalAdvance(bar.text + "  ");
    painter.setPen(colours().text);
    draw_line(painter, words.adjusted(0, 0, -taken, 0), Qt::AlignLeft, bar.label);
    painter.drawText(words, Qt::AlignRight, bar.text);

    const QRectF track(row.left(), words.bottom() + 2, row.width(), 0.6 * (row.height() - line));
    const auto x_of = [&](double value) {
      return track.left() + track.width() * std::clamp((value - low) / range, 0.0, 1.0);
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().sunken);
    painter.drawRoundedRect(track, 3, 3);
    painter.setBrush(colours().ink(bar.ink));
    const QRectF filled(QPointF(x_of(0), track.top()), QPointF(x_of(bar.value), track.bottom()));
    painter.drawRoundedRect(filled.normalized(), 3, 3);
    if (low < 0)
      painter.fillRect(QRectF(x_of(0) - 0.5, track.top(), 1, track.height()), colours().muted);
  };
  const auto draw = [=](QPainter& painter) {
    const double line = sketch->fontMetrics().height();
    const double room = sketch->height() - 1.3 * line;
    const auto count = static_cast<double>(bars.size());
    const double row = std::min(3.4 * line, room / std::max(1.0, count));
    const double top = (room - count * row) / 2;
    painter.setPen(colours().muted);
    draw_line(painter, QRectF(0, top, sketch->width(), line), Qt::AlignLeft,
              sketch->accessibleName());
    for (int i = 0; const Bar& bar : bars)
      draw_bar(painter, bar, {2, top + 1.3 * line + row * i++, sketch->width() - 4.0, row});
  };
  QStringList spoken;
  for (const Bar& bar : bars) spoken << bar.label + ": " + bar.text;
  sketch->set_drawing(draw, spoken.join("; "));
}

}  // namespace eigenface::ui
