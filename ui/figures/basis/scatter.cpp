#include "ui/figures/basis/scatter.h"

#include <QPainter>
#include <QPolygonF>
#include <algorithm>
#include <cmath>

#include "core/base/random.h"
#include "core/output/paths.h"
#include "core/recognition/samples.h"

namespace eigenface::ui {

namespace {

constexpr int kLegendRows = 25;
constexpr int kLegendWidth = 96;
constexpr int kMostRoundDots = 2000;

void paint_legend(QPainter& painter, QPointF corner, const std::vector<std::string>& people) {
  for (int i = 0; i < std::ssize(people); ++i) {
    const QPoint offset(i / kLegendRows * kLegendWidth + 12, i % kLegendRows * 20 + 4);
    const QRectF swatch(corner + offset, QSizeF(10, 10));
    painter.fillRect(swatch, light_colours().category(i));
    painter.setPen(light_colours().text);
    painter.drawText(swatch.bottomRight() + QPointF(5, -1),
                     painter.fontMetrics().elidedText(QString::fromStdString(people[i]),
                                                      Qt::ElideMiddle, kLegendWidth - 22));
  }
}

}  // namespace

Scatter::Scatter(std::shared_ptr<const FaceCloud> cloud, Plane plane, bool thumbnails)
    : cloud_(std::move(cloud)), plane_(std::move(plane)), has_thumbnails_(thumbnails) {
  QPolygonF outline{{-0.5, -0.5}, {0.5, 0.5}};
  for (int i = 0; i < cloud_->size(); ++i) {
    places_.push_back(plane_.place_of(cloud_->weights.row(i)));
    outline << places_.back();
  }
  // With room for the thumbnails of the outermost faces.
  const QRectF extent = outline.boundingRect();
  const QSizeF room = extent.size() * thumbnail_share();
  axes_.x = {plane_.across.label, {}, extent.left() - room.width(), extent.right() + room.width()};
  axes_.y = {plane_.up.label, {}, extent.top() - room.height(), extent.bottom() + room.height()};
  canvas_.fit_axes();
  has_both_kinds_ =
      std::ranges::adjacent_find(cloud_->members, std::not_equal_to(),
                                 &FaceCloud::Member::held_out) != cloud_->members.end();
}

double Scatter::thumbnail_share() const {
  return 1.1 * std::sqrt(std::clamp(0.7 / std::max(1, cloud_->size()), 0.0024, 0.012));
}

void Scatter::lay_out(const QRectF& area, const QFont& font) {
  canvas_.lay_out(area, font);
  const double side = thumbnail_share() * std::sqrt(plot().width() * plot().height());
  const Size face = cloud_->model.recipe.size;
  thumbnail_size_ = QSizeF(face.width, face.height).scaled(side, side, Qt::KeepAspectRatio);
  if (has_thumbnails_) choose_thumbnails();
}

void Scatter::choose_thumbnails() {
  // In a shuffled order, so that the first few people do not take all the room.
  std::vector<int> order = consecutive(0, cloud_->size());
  Random(1).shuffle(order);
  pictured_.clear();
  const QSizeF room = thumbnail_size_ + QSizeF(7, 7);
  std::vector<QPointF> taken;
  for (const int member : order) {
    const QPointF at = pixel_of(member);
    const auto crowds = [&](QPointF other) {
      return std::abs(other.x() - at.x()) < room.width() &&
             std::abs(other.y() - at.y()) < room.height();
    };
    if (std::ranges::any_of(taken, crowds)) continue;
    taken.push_back(at);
    pictured_.push_back(member);
  }
}

QRectF Scatter::frame_of(int member, double zoom) const {
  QRectF frame({}, thumbnail_size_ * zoom);
  frame.moveCenter(pixel_of(member));
  return frame;
}

int Scatter::member_at(QPointF pixel) const {
  for (const int member : pictured_) {
    if (frame_of(member).contains(pixel)) return member;
  }
  return nearest_within(8, places_,
                        [&](QPointF place) { return (to_pixel(place) - pixel).manhattanLength(); });
}

QColor Scatter::colour_of(int member, const Colours& scheme) const {
  const int person = cloud_->members[member].person;
  return person < 0 ? scheme.muted : scheme.category(person);
}

void Scatter::paint(QPainter& painter, const Colours& scheme) const {
  canvas_.paint_data(painter, scheme);
  painter.setRenderHint(QPainter::Antialiasing);
  for (int member = 0; member < cloud_->size(); ++member) {
    const QColor colour = colour_of(member, scheme);
    if (cloud_->size() > kMostRoundDots) {
      painter.fillRect(QRect(pixel_of(member).toPoint(), QSize(2, 2)), colour);
      continue;
    }
    painter.setPen(QPen(colour, 1.4));
    painter.setBrush(stands_out(member) ? scheme.surface : colour);
    const double radius = has_thumbnails_ ? 2.8 : 4;
    painter.drawEllipse(pixel_of(member), radius, radius);
  }
  for (const int member : pictured_) paint_thumbnail(painter, scheme, member);
}

QRectF Scatter::paint_thumbnail(QPainter& painter, const Colours& scheme, int member,
                                double zoom) const {
  const QRectF frame = frame_of(member, zoom);
  auto& [whole, scaled] = pictures_[{member, zoom}];
  if (whole.isNull()) whole = cloud_->picture(member);
  if (const QSize pixels = (frame.size() * 2).toSize().expandedTo({1, 1}); scaled.size() != pixels)
    scaled = whole.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(frame, scaled);
  painter.setBrush(Qt::NoBrush);
  QPen pen(colour_of(member, scheme), 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
  if (stands_out(member)) pen.setDashPattern({2, 1.2});
  painter.setPen(pen);
  painter.drawRect(frame.adjusted(-1, -1, 1, 1));
  return frame;
}

Figure Scatter::figure() const {
  const int people = static_cast<int>(cloud_->people.size());
  const int legend =
      people > 2 * kLegendRows ? 0 : (people + kLegendRows - 1) / kLegendRows * kLegendWidth;
  const auto draw = [legend, faces = cloud_, axes = plane_, thumbnails = has_thumbnails_](
                        QPainter& painter, const QRectF& area) {
    Scatter scatter(faces, axes, thumbnails);
    const int key = scatter.has_both_kinds_ ? painter.fontMetrics().height() : 0;
    scatter.lay_out(area.adjusted(0, key, -legend, 0), painter.font());
    scatter.paint(painter, light_colours());
    painter.setPen(light_colours().muted);
    painter.setFont(figure_font(11));
    if (key > 0)
      painter.drawText(area, Qt::AlignHCenter,
                       tr("Solid: trained on. Rings and dashed frames: held out."));
    if (legend > 0) paint_legend(painter, scatter.plot().topRight(), scatter.cloud().people);
  };
  Sheet numbers{{"image", "person", "held_out", plane_.across.label.toStdString(),
                 plane_.up.label.toStdString()}};
  for (int i = 0; i < cloud_->size(); ++i) {
    const FaceCloud::Member& member = cloud_->members[i];
    numbers.rows.push_back({shared_path(member.entry.name, cloud_->faces.source),
                            member.entry.person, member.held_out ? 1.0 : 0.0, places_[i].x(),
                            places_[i].y()});
  }
  return {tr("Face space"), {700 + legend, 560}, draw, {}, numbers};
}

}  // namespace eigenface::ui
