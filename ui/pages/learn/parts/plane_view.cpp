#include "ui/pages/learn/parts/plane_view.h"

#include <QPainter>
#include <QtMath>
#include <algorithm>
#include <cmath>

#include "ui/pages/learn/parts/numbers.h"

namespace eigenface::ui {

namespace {

/// The least of 1, 2, 5, 10, 20, ... times a power of ten that is at least this.
double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

QString tick_label(double value, double step) {
  if (step < 1e-3 || step >= 1e6) return QString::number(value, 'g', 3);
  return decimal(value, std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9))));
}

}  // namespace

void PlaneView::set_axis_names(const QString& x, const QString& y) {
  x_name_ = x;
  y_name_ = y;
}

QRectF PlaneView::plot_area() const {
  const double line = fontMetrics().height();
  const double step = round_step(frame_.height() / 5);
  const double reach = std::max(std::abs(frame_.top()), std::abs(frame_.bottom()));
  const int labels = fontMetrics().horizontalAdvance(tick_label(-reach - step, step));
  return QRectF(rect()).adjusted(1.3 * line + labels, 2, -2, -2.2 * line);
}

QTransform PlaneView::to_screen() const {
  const QRectF area = plot_area();
  const double scale = std::min(std::max(1.0, area.width()) / frame_.width(),
                                std::max(1.0, area.height()) / frame_.height());
  return QTransform::fromTranslate(area.center().x(), area.center().y())
      .scale(scale, -scale)
      .translate(-frame_.center().x(), -frame_.center().y());
}

QPointF PlaneView::to_pixel(Point point) const {
  return to_screen().map(QPointF(point.x, point.y));
}

Point PlaneView::to_point(QPointF pixel) const {
  const QRectF area = plot_area().normalized();
  const QTransform screen = to_screen();
  return {(qBound(area.left(), pixel.x(), area.right()) - screen.dx()) / screen.m11(),
          (qBound(area.top(), pixel.y(), area.bottom()) - screen.dy()) / screen.m22()};
}

void PlaneView::draw_axes(QPainter& painter) const {
  const QRectF area = plot_area();
  const double line = fontMetrics().height();
  const double step = round_step(3.6 * line / to_screen().m11());
  const auto rule = [&](int tick, const QLineF& across, const QRectF& label, Qt::Alignment side) {
    painter.setPen(tick == 0 ? colours().border : colours().sunken);
    painter.drawLine(across);
    painter.setPen(colours().muted);
    if (QRectF(rect()).contains(label))
      painter.drawText(label, side, tick_label(tick * step, step));
  };
  const Point low = to_point(area.bottomLeft());
  const Point high = to_point(area.topRight());
  for (int tick = qCeil(low.x / step); tick * step <= high.x; ++tick) {
    const double x = to_pixel({tick * step, 0}).x();
    rule(tick, {x, area.top(), x, area.bottom()},
         {x - 1.8 * line, area.bottom() + 2, 3.6 * line, line}, Qt::AlignCenter);
  }
  for (int tick = qCeil(low.y / step); tick * step <= high.y; ++tick) {
    const double y = to_pixel({0, tick * step}).y();
    rule(tick, {area.left(), y, area.right(), y}, {0, y - line / 2, area.left() - 5, line},
         Qt::AlignRight);
  }
  painter.setPen(colours().muted);
  painter.drawText(QRectF(area.left(), height() - line, area.width(), line), Qt::AlignCenter,
                   x_name_);
  painter.save();
  painter.rotate(-90);
  painter.drawText(QRectF(-height(), 0, height(), line), Qt::AlignCenter, y_name_);
  painter.restore();
}

}  // namespace eigenface::ui
