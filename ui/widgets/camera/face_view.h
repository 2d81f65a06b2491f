#pragma once

#include <optional>
#include <vector>

#include "core/live/capture.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

struct MarkedFace {
  FaceLocation location;
  QString label{};
  Ink ink = Ink::Sky;
  QString second_label{};  ///< Below the box.
  Ink second_ink = Ink::Sky;
};

/// A picture with a labelled box on each face. A click picks one. In a still, the picked box and
/// its eyes can be dragged, and dragging elsewhere draws a box round a face that was missed.
class FaceView : public PictureView {
  Q_OBJECT

 public:
  explicit FaceView(const QString& title);

  void show_still(const QImage& picture, std::vector<MarkedFace> faces = {}, int chosen = 0);
  /// Mirrors the picture and the boxes if asked, but never the labels.
  void show_frame(const Frame& frame, std::vector<MarkedFace> faces, int chosen, bool mirrored);
  /// Where they are drawn, in the picture's pixels.
  const std::vector<MarkedFace>& faces() const { return faces_; }

 signals:
  void picked(int face);
  /// `face` is one past the last when the user has drawn a new box.
  void adjusted(int face, const eigenface::FaceLocation& location);

 protected:
  void paint_over(QPainter& painter) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  enum class Part { Box, LeftEye, RightEye, Corner, NewBox };

  bool can_adjust() const { return is_still_ && chosen_ < std::ssize(faces_); }
  std::optional<Part> part_at(QPointF at) const;
  void grab_at(QPointF at);
  void drag(QPointF from, QPointF to);
  void adjust(Part part, const FaceLocation& from, QPointF shift);
  void place(const FaceLocation& location);
  void paint_face(QPainter& painter, const MarkedFace& face, bool chosen) const;
  void paint_label(QPainter& painter, const QString& label, Ink ink, QPointF corner) const;
  void paint_handles(QPainter& painter, const FaceLocation& location) const;

  std::vector<MarkedFace> faces_;
  int chosen_ = 0;
  bool is_still_ = true;
  std::optional<Part> held_;
  FaceLocation held_from_;
  bool is_drawing_ = false;
  Part keyed_ = Part::Box;  ///< What the arrow keys move.
};

}  // namespace eigenface::ui
