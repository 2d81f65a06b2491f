#include "ui/charts/plot.h"

#include <QMouseEvent>
#include <algorithm>

#include "ui/charts/canvas.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/save_and_copy.h"

namespace eigenface::ui {

namespace {

double across(const Marker& marker, QPointF pixel) {
  return marker.orientation == Qt::Vertical ? pixel.x() : pixel.y();
}

}  // namespace

Plot::Plot(QWidget* parent) : QWidget(parent), canvas_(new Canvas(this)) {
  canvas_->setAttribute(Qt::WA_TransparentForMouseEvents);
  canvas_->setFocusPolicy(Qt::NoFocus);
  setMouseTracking(true);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  const auto save = [this] {
    Dialogs::save_with(this, chart_.title,
                       tr("PNG picture (*.png);;PDF figure (*.pdf);;CSV numbers (*.csv)"),
                       [this](const std::filesystem::path& path) { save_chart(chart_, path); });
  };
  new SaveAndCopy(
      this, [this] { return chart_image(chart_); }, save);
  redraw();
}

void Plot::set_chart(Chart chart) {
  chart_ = std::move(chart);
  if (dragged_ >= std::ssize(chart_.markers)) dragged_ = -1;
  setAccessibleName(chart_.title);
  redraw();
}

void Plot::move_marker(int index, double value, const QString& label) {
  chart_.markers.at(index).value = value;
  chart_.markers.at(index).label = label;
  canvas_->show_markers(chart_.markers);
}

QPointF Plot::to_pixel(QPointF value) const {
  return {canvas_->xAxis->coordToPixel(value.x()), canvas_->yAxis->coordToPixel(value.y())};
}

QPointF Plot::to_value(QPointF pixel) const {
  return {canvas_->xAxis->pixelToCoord(pixel.x()), canvas_->yAxis->pixelToCoord(pixel.y())};
}

void Plot::redraw() {
  canvas_->show_chart(chart_, colours(), font(), dragged_ < 0);
  canvas_->replot(QCustomPlot::rpQueuedReplot);
}

int Plot::marker_near(QPointF pixel) const {
  int nearest = -1;
  double reach = 10;
  for (int i = 0; i < std::ssize(chart_.markers); ++i) {
    const Marker& marker = chart_.markers[i];
    const double away =
        std::abs(canvas_->axis_of(marker)->coordToPixel(marker.value) - across(marker, pixel));
    if (marker.draggable && away < reach) {
      nearest = i;
      reach = away;
    }
  }
  return nearest;
}

void Plot::drag_marker(int index, double value) {
  const Marker& marker = chart_.markers[index];
  const QCPRange range = canvas_->axis_of(marker)->range();
  const Axis& axis = marker.orientation == Qt::Vertical ? chart_.x : chart_.y;
  value = std::clamp(value, range.lower, range.upper);
  if (axis.scale == Axis::Scale::Whole) {
    value = std::max(std::ceil(range.lower), std::min(std::round(value), std::floor(range.upper)));
  }
  move_marker(index, value, marker.label);
  emit marker_moved(index, value);
}

// QCustomPlot cannot paint on an empty buffer, and says so on the console.
void Plot::resizeEvent(QResizeEvent*) { canvas_->resize(size().expandedTo({1, 1})); }

void Plot::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange) redraw();
  QWidget::changeEvent(event);
}

void Plot::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  dragged_ = marker_near(event->position());
  if (dragged_ < 0 && canvas_->axisRect()->rect().contains(event->pos())) {
    emit clicked(to_value(event->position()));
  }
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
  const QCPAxis& axis = *canvas_->axis_of(*marker);
  const double nudged =
      axis.pixelToCoord(axis.coordToPixel(marker->value) + 4 * sign * axis.pixelOrientation());
  const bool whole = (sideways ? chart_.x : chart_.y).scale == Axis::Scale::Whole;
  drag_marker(static_cast<int>(marker - chart_.markers.begin()),
              whole ? marker->value + sign : nudged);
}

}  // namespace eigenface::ui
