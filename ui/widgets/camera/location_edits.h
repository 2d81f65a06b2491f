#pragma once

#include <QRectF>
#include <vector>

#include "core/images/image.h"

// The ways to correct a face's location by hand. Each leaves one that can be aligned: the box's
// centre stays in the picture, and the eyes stay in the box and apart.

namespace eigenface::ui {

constexpr int kSmallestFaceBox = 16;

inline QPointF to_qpoint(Point point) { return {point.x, point.y}; }
inline QRectF to_qrect(const Box& box) { return QRect(box.x, box.y, box.width, box.height); }

/// Moves and scales the eyes with the box, which is a square with this corner and side.
FaceLocation with_box(const FaceLocation& location, QPointF corner, double side, QSize picture);
FaceLocation with_eye_moved(FaceLocation location, Point Eyes::*eye, QPointF shift);

/// Puts `meant` in the place of the same face, or adds it, and gives its position.
int put_among(std::vector<FaceLocation>& faces, const FaceLocation& meant);

}  // namespace eigenface::ui
