#pragma once

#include <QImage>
#include <QStringList>
#include <vector>

#include "core/exchange/strip.h"
#include "ui/widgets/drawing/figure.h"

namespace eigenface::ui {

/// No sheet holds more pictures.
inline constexpr int kMostPictures = 2500;

struct CaptionedPicture {
  QImage image;         ///< A null one leaves its place empty.
  QStringList caption;  ///< Lines after the first are muted.
  QString sign{};       ///< Such as "+", between it and the picture before.
};

/// In the window's language.
std::vector<CaptionedPicture> captioned(const std::vector<StripTile>& tiles);

/// Pictures in rows of `columns`, each fitted to `width` pixels and the shape of the first.
Figure contact_sheet(const QString& title, const std::vector<CaptionedPicture>& pictures,
                     int columns, int width);

/// Columns for a sheet of so many pictures: even rows of up to eight, or a square of more.
int usual_columns(int count);

}  // namespace eigenface::ui
