#pragma once

#include <QImage>
#include <span>

#include "core/images/image.h"

namespace eigenface::ui {

QImage to_qimage(const ColourImage& image);
/// Here and below, three planes are drawn in colour.
QImage to_qimage(const Image& image);
/// Transparent parts become white, and colours the grey that they have in a file.
ColourImage to_rgb(const QImage& image);
GreyImage to_grey(const QImage& image);

/// Grey levels, such as a mean face or a reconstruction, rounded and clipped.
QImage levels_image(std::span<const float> levels, Size size);
QImage levels_image(std::span<const double> levels, Size size);

enum class ColourMap {
  Grey,       ///< Black through middle grey to white.
  Diverging,  ///< Blue through white to red.
};

/// The colour of a value from -1 to 1.
QRgb map_colour(ColourMap map, double value);

/// Signed values, such as an eigenface or an error. `limit` is the magnitude at either end of the
/// map; 0 means the largest that there is. In colour there is no map: each channel runs from dark
/// to light.
QImage signed_image(std::span<const float> values, Size size, ColourMap map, double limit = 0);

}  // namespace eigenface::ui
