#include "ui/pages/learn/parts/bar_list.h"

#include <algorithm>
#include <utility>

namespace eigenface::ui {

void BarList::set_bars(std::vector<Bar> bars, double high, double low) {
  bars_ = std::move(bars);
  low_ = low;
  high_ = high > low ? high : low + 1;
  QStringList spoken;
  for (const Bar& bar : bars_) spoken << bar.label + ": " + bar.text;
  setAccessibleDescription(spoken.join("; "));
  update();
}

void BarList::draw(QPainter& painter) const {
  const double line = fontMetrics().height();
  const auto count = static_cast<double>(bars_.size());
  const double row = std::min(3.4 * line, (height() - 1.3 * line) / std::max(1.0, count));
  double top = (height() - 1.3 * line - count * row) / 2;
  painter.setPen(colours().muted);
  draw_line(painter, QRectF(0, top, width(), line), Qt::AlignLeft, accessibleName());
  top += 1.3 * line;
  for (const Bar& bar : bars_) {
    draw_bar(painter, bar, {2, top, width() - 4.0, row});
    top += row;
  }
}

void BarList::draw_bar(QPainter& painter, const Bar& bar, const QRectF& row) const {
  const int line = fontMetrics().height();
  const QRectF words(row.left(), row.top(), row.width(), line);
  const int taken = fontMetrics().horizontalAdvance(bar.text + "  ");
  painter.setPen(colours().text);
  draw_line(painter, words.adjusted(0, 0, -taken, 0), Qt::AlignLeft, bar.label);
  painter.drawText(words, Qt::AlignRight, bar.text);

  const QRectF track(row.left(), words.bottom() + 2, row.width(), 0.6 * (row.height() - line));
  const auto x_of = [&](double value) {
    return track.left() + track.width() * std::clamp((value - low_) / (high_ - low_), 0.0, 1.0);
  };
  painter.setPen(Qt::NoPen);
  painter.setBrush(colours().sunken);
  painter.drawRoundedRect(track, 3, 3);
  painter.setBrush(colours().ink(bar.ink));
  const QRectF filled(QPointF(x_of(0), track.top()), QPointF(x_of(bar.value), track.bottom()));
  painter.drawRoundedRect(filled.normalized(), 3, 3);
  if (low_ < 0)
    painter.fillRect(QRectF(x_of(0) - 0.5, track.top(), 1, track.height()), colours().muted);
}

}  // namespace eigenface::ui
