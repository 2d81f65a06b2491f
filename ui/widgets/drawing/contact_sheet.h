#pragma once

#include <QImage>
#include <QStringList>
#include <vector>

#include "ui/widgets/drawing/drawing.h"

namespace eigenface::ui {

/// No sheet holds more pictures.
inline constexpr int kMostPictures = 2500;

struct CaptionedPicture {
  QImage image;         ///< A null one leaves its place empty.
  QStringList caption;  ///< Lines after the first are muted.
  QString sign{};       ///< Such as "+", between it and the picture before.
};

/// Pictures in rows of `columns`, each fitted to `width` pixels and the shape of the first.
Drawing contact_sheet(const QString& title, const std::vector<CaptionedPicture>& pictures,
                      int columns, int width);

/// Columns for a sheet of so many pictures: one row for a few, and otherwise about a square.
int usual_columns(int count);

}  // namespace eigenface::ui
