#include "ui/pages/face_space/scatter_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "ui/widgets/drawing/save_figure.h"

namespace eigenface::ui {

namespace {
constexpr std::size_t kMostSpokes = 20;
}

ScatterView::ScatterView() {
  setObjectName("scatter");
  setAccessibleName(tr("Face space"));
  setAccessibleDescription(
      tr("The arrow keys move the pointer, and Space picks what is under it. "
         "Page Up and Page Down step through the faces."));
  setMouseTracking(true);
  setCursor(Qt::CrossCursor);
  setMinimumSize(240, 180);
  offer_save_and_copy(
      this, [this] { return scatter_ ? std::optional(scatter_->figure()) : std::nullopt; });
}

void ScatterView::set_scatter(const std::shared_ptr<const FaceCloud>& cloud, const Plane& plane) {
  scatter_.reset();
  if (cloud) scatter_.emplace(cloud, plane);
  selected_ = -1;
  lay_out();
}

void ScatterView::set_selected(int member) {
  selected_ = member;
  update();
}

void ScatterView::set_mark(QPointF place, const std::optional<QLineF>& path) {
  if (place == mark_ && path == path_) return;
  mark_ = place;
  path_ = path;
  update();
}

void ScatterView::lay_out() {
  if (scatter_) scatter_->lay_out(rect(), font());
  backdrop_ = {};
  hovered_ = -1;
  update();
}

void ScatterView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  if (!scatter_) return painter.drawText(rect(), Qt::AlignCenter, tr("Placing the faces…"));
  if (const QSize pixels = size() * devicePixelRatioF(); backdrop_.size() != pixels) {
    backdrop_ = QPixmap(pixels);
    backdrop_.setDevicePixelRatio(devicePixelRatioF());
    backdrop_.fill(colours().surface);
    QPainter below(&backdrop_);
    scatter_->paint(below, colours());
  }
  painter.drawPixmap(0, 0, backdrop_);
  painter.setRenderHint(QPainter::Antialiasing);
  if (selected_ >= 0) paint_selection(painter);
  paint_marks(painter);
  if (hovered_ >= 0 && hovered_ != selected_) paint_named(painter, hovered_);
}

/// Spokes lead to the same person's other images, which colour alone cannot show among many.
void ScatterView::paint_selection(QPainter& painter) const {
  const FaceCloud& cloud = scatter_->cloud();
  const int person = cloud.members[selected_].person;
  const QColor colour = scatter_->colour_of(selected_, colours());
  std::vector<int> others;
  for (int member = 0; member < cloud.size() && person >= 0; ++member) {
    if (cloud.members[member].person != person || others.size() == kMostSpokes) continue;
    others.push_back(member);
    painter.setPen(QPen(colour, 1.2));
    painter.drawLine(scatter_->pixel_of(selected_), scatter_->pixel_of(member));
  }
  for (const int member : others) scatter_->paint_thumbnail(painter, colours(), member);
  paint_named(painter, selected_);
}

void ScatterView::paint_named(QPainter& painter, int member) const {
  const QRectF frame = scatter_->paint_thumbnail(painter, colours(), member, 1.6);
  const FaceCloud::Member& face = scatter_->cloud().members[member];
  const QString name = fontMetrics().elidedText(
      QString::fromStdString(face.person < 0 ? face.entry.name : face.entry.person),
      Qt::ElideMiddle, width() / 3);
  QRectF tag({}, fontMetrics().size(Qt::TextSingleLine, name) + QSize(12, 2));
  tag.moveTopLeft(
      {std::max(0.0, std::min(frame.center().x() - tag.width() / 2, width() - tag.width())),
       frame.bottom() + 4});
  painter.setPen(Qt::NoPen);
  painter.setBrush(member == selected_ ? colours().accent : colours().text);
  painter.drawRoundedRect(tag, 4, 4);
  painter.setPen(colours().surface);
  painter.drawText(tag, Qt::AlignCenter | Qt::TextSingleLine, name);
}

void ScatterView::paint_marks(QPainter& painter) const {
  painter.setBrush(Qt::NoBrush);
  // A halo keeps the marks visible on top of the faces.
  for (const QPen& pen : {QPen(colours().surface, 5), QPen(colours().text, 2)}) {
    painter.setPen(pen);
    if (path_) painter.drawLine(scatter_->to_pixel(path_->p1()), scatter_->to_pixel(path_->p2()));
    const QPointF mark = scatter_->to_pixel(mark_);
    const bool on_selection =
        selected_ >= 0 && (mark - scatter_->pixel_of(selected_)).manhattanLength() < 1;
    if (!on_selection) painter.drawEllipse(mark, 8, 8);
  }
  if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange)) return;
  const QRectF& plot = scatter_->plot();
  const QPointF at = pointer_.value_or(plot.center());
  painter.setPen(QPen(colours().accent, 1.5, Qt::DashLine));
  painter.drawLine(QLineF(plot.left(), at.y(), plot.right(), at.y()));
  painter.drawLine(QLineF(at.x(), plot.top(), at.x(), plot.bottom()));
}

void ScatterView::point_at(QPointF pixel) {
  const QRectF& plot = scatter_->plot();
  pointer_ = {std::clamp(pixel.x(), plot.left(), plot.right()),
              std::clamp(pixel.y(), plot.top(), plot.bottom())};
  hovered_ = scatter_->member_at(*pointer_);
  update();
  emit pointed(scatter_->to_place(*pointer_));
}

void ScatterView::pick() {
  if (hovered_ >= 0) return emit face_picked(hovered_);
  emit place_picked(scatter_->to_place(*pointer_));
}

void ScatterView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange) lay_out();
  QWidget::changeEvent(event);
}

void ScatterView::leaveEvent(QEvent*) {
  hovered_ = -1;
  update();
}

void ScatterView::mouseMoveEvent(QMouseEvent* event) {
  if (scatter_) point_at(event->position());
}

void ScatterView::mousePressEvent(QMouseEvent* event) {
  if (!scatter_ || event->button() != Qt::LeftButton ||
      !scatter_->plot().contains(event->position()))
    return;
  point_at(event->position());
  pick();
}

void ScatterView::keyPressEvent(QKeyEvent* event) {
  if (!scatter_) return QWidget::keyPressEvent(event);
  const QPointF at = pointer_.value_or(scatter_->plot().center());
  const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 3 : 12;
  const int count = scatter_->cloud().size();
  const int key = event->key();
  const QPointF arrow((key == Qt::Key_Right) - (key == Qt::Key_Left),
                      (key == Qt::Key_Down) - (key == Qt::Key_Up));
  if (!arrow.isNull()) return point_at(at + step * arrow);
  if (key == Qt::Key_PageUp) return emit face_picked((std::max(0, selected_) + count - 1) % count);
  if (key == Qt::Key_PageDown) return emit face_picked((selected_ + 1) % count);
  if (key != Qt::Key_Space && key != Qt::Key_Return) return QWidget::keyPressEvent(event);
  point_at(at);
  pick();
}

}  // namespace eigenface::ui
