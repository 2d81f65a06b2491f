#include "ui/charts/plot.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/widgets/controls.h"
#include "ui/widgets/drawing/save_figure.h"

namespace eigenface::ui {

namespace {

double across(const Marker& marker, QPointF pixel) {
  return marker.orientation == Qt::Vertical ? pixel.x() : pixel.y();
}

}  // namespace

Plot::Plot() {
  setMouseTracking(true);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  offer_save_and_copy(this, [this] {
    return chart_.title.isEmpty() && chart_.series.empty() ? std::nullopt
                                                           : std::optional(to_figure(chart_));
  });
  redraw();
}

void Plot::set_chart(Chart chart) {
  chart_ = std::move(chart);
  if (dragged_ >= std::ssize(chart_.markers)) dragged_ = -1;
  setAccessibleName(chart_.title);
  if (!chart_.caption.isEmpty()) explain(this, chart_.caption);
  redraw();
}

void Plot::move_marker(int index, double value, const QString& label) {
  chart_.markers.at(index).value = value;
  chart_.markers.at(index).label = label;
  update();
}

void Plot::redraw() {
  if (dragged_ < 0) canvas_.fit_axes();
  QFont smaller = font();
  if (smaller.pointSizeF() > 0) smaller.setPointSizeF(0.9 * smaller.pointSizeF());
  canvas_.lay_out(rect() - QMargins(2, 2, 2, 2), smaller);
  data_ = {};
  update();
}

void Plot::paintEvent(QPaintEvent*) {
  if (const QSize pixels = size() * devicePixelRatioF(); data_.size() != pixels) {
    data_ = QPixmap(pixels);
    data_.setDevicePixelRatio(devicePixelRatioF());
    data_.fill(colours().surface);
    QPainter below(&data_);
    canvas_.paint_data(below, colours());
  }
  QPainter painter(this);
  painter.drawPixmap(0, 0, data_);
  canvas_.paint_markers(painter, colours());
}

int Plot::marker_near(QPointF pixel) const {
  constexpr double kReach = 10;
  const auto away = [&](const Marker& marker) {
    const double at = canvas_.scale_of(marker).to_pixel(marker.value);
    return marker.draggable ? std::abs(at - across(marker, pixel)) : kReach;
  };
  return nearest_within(kReach, chart_.markers, away);
}

void Plot::drag_marker(int index, double value) {
  const Marker& marker = chart_.markers[index];
  const Scale& range = canvas_.scale_of(marker);
  value = std::clamp(value, range.low(), range.high());
  if (range.is_whole()) {
    value = std::max(std::ceil(range.low()), std::min(std::round(value), std::floor(range.high())));
  }
  move_marker(index, value, marker.label);
  emit marker_moved(index, value);
  emit count_picked(qRound(value));
}

void Plot::resizeEvent(QResizeEvent*) { redraw(); }

void Plot::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange) redraw();
  QWidget::changeEvent(event);
}

void Plot::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  dragged_ = marker_near(event->position());
  if (dragged_ >= 0 || !canvas_.plot().contains(event->position())) return;
  emit clicked(to_value(event->position()));
  emit count_picked(qRound(to_value(event->position()).x()));
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
  if (dragged_ >= 0) {
    const Marker& marker = chart_.markers[dragged_];
    return drag_marker(dragged_, across(marker, to_value(event->position())));
  }
  const int near = marker_near(event->position());
  if (near < 0) return unsetCursor();
  setCursor(chart_.markers[near].orientation == Qt::Vertical ? Qt::SizeHorCursor
                                                             : Qt::SizeVerCursor);
}

void Plot::mouseReleaseEvent(QMouseEvent*) {
  if (std::exchange(dragged_, -1) >= 0) redraw();
}

void Plot::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
  const auto marker = std::ranges::find_if(chart_.markers, [&](const Marker& candidate) {
    return candidate.draggable && (candidate.orientation == Qt::Vertical) == sideways;
  });
  if (marker == chart_.markers.end() || !(sideways || key == Qt::Key_Up || key == Qt::Key_Down)) {
    return QWidget::keyPressEvent(event);
  }
  const int sign = key == Qt::Key_Right || key == Qt::Key_Up ? 1 : -1;
  const Scale& scale = canvas_.scale_of(*marker);
  const double nudged = scale.to_value(scale.to_pixel(marker->value) + (sideways ? 4 : -4) * sign);
  drag_marker(static_cast<int>(marker - chart_.markers.begin()),
              scale.is_whole() ? marker->value + sign : nudged);
}

}  // namespace eigenface::ui
