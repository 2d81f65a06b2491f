#pragma once

#include <QCoreApplication>
#include <map>
#include <memory>
#include <vector>

#include "ui/charts/canvas.h"
#include "ui/figures/basis/plane.h"

namespace eigenface::ui {

/// A cloud of faces on a plane. Each is a dot in its person's colour, and a thumbnail too where
/// there is room, so the number of thumbnails does not grow with the set.
class Scatter {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::Scatter)

 public:
  /// Without `thumbnails` there are only the dots.
  Scatter(std::shared_ptr<const FaceCloud> cloud, Plane plane, bool thumbnails = true);
  Scatter(const Scatter&) = delete;

  const FaceCloud& cloud() const { return *cloud_; }
  const Plane& plane() const { return plane_; }
  /// With a legend, and every face's place as its numbers.
  Figure figure() const;

  /// Comes before all that follows.
  void lay_out(const QRectF& area, const QFont& font);
  /// The part within the axes.
  const QRectF& plot() const { return canvas_.plot(); }
  QPointF to_pixel(QPointF place) const { return canvas_.to_pixel(place); }
  QPointF to_place(QPointF pixel) const { return canvas_.to_value(pixel); }
  QPointF pixel_of(int member) const { return to_pixel(places_[member]); }
  /// The thumbnail or dot there, or -1.
  int member_at(QPointF pixel) const;

  void paint(QPainter& painter, const Colours& scheme) const;
  /// Returns its frame.
  QRectF paint_thumbnail(QPainter& painter, const Colours& scheme, int member,
                         double zoom = 1) const;
  QColor colour_of(int member, const Colours& scheme) const;

 private:
  QRectF frame_of(int member, double zoom = 1) const;
  /// A held-out face among training faces.
  bool stands_out(int member) const { return has_both_kinds_ && cloud_->members[member].held_out; }
  void choose_thumbnails();
  /// The side of a thumbnail, as a share of the plot's.
  double thumbnail_share() const;

  std::shared_ptr<const FaceCloud> cloud_;
  Plane plane_;
  std::vector<QPointF> places_;
  Chart axes_;
  Canvas canvas_{axes_};
  bool has_both_kinds_ = false;
  bool has_thumbnails_;
  QSizeF thumbnail_size_;
  std::vector<int> pictured_;
  /// By member and zoom: the whole picture, and as it was last drawn.
  mutable std::map<std::pair<int, double>, std::pair<QImage, QImage>> pictures_;
};

}  // namespace eigenface::ui
