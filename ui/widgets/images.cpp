#include "ui/widgets/images.h"

#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/images/planes.h"
#include "core/images/transform.h"

namespace eigenface::ui {

QImage to_qimage(const ColourImage& image) {
  const auto [width, height] = image.size;
  return QImage(image.pixels.data(), width, height, 3LL * width, QImage::Format_RGB888)
      .convertToFormat(QImage::Format_RGB32);
}

QImage to_qimage(const Image& image) {
  if (!image.empty() && plane_count(image) > 1) return to_qimage(to_colour(image));
  const auto [width, height] = image.size;
  return QImage(image.pixels.data(), width, height, width, QImage::Format_Grayscale8).copy();
}

ColourImage to_rgb(const QImage& image) {
  const auto [width, height] = Size{image.width(), image.height()};
  ColourImage rgb{{width, height}, std::vector<std::uint8_t>(3LL * width * height, 255)};
  QImage canvas(rgb.pixels.data(), width, height, 3LL * width, QImage::Format_RGB888);
  QPainter(&canvas).drawImage(canvas.rect(), image);
  return rgb;
}

GreyImage to_grey(const QImage& image) { return luminance(to_planes(to_rgb(image))); }

QImage levels_image(std::span<const float> levels, Size size) {
  return to_qimage(to_image(levels, size));
}

QImage levels_image(std::span<const double> levels, Size size) {
  return to_qimage(to_image(levels, size));
}

QRgb map_colour(ColourMap map, double value) {
  value = std::clamp(value, -1.0, 1.0);
  if (map == ColourMap::Grey) {
    const int level = qRound(127.5 * (value + 1));
    return qRgb(level, level, level);
  }
  static constexpr std::array<QRgb, 5> kStops = {0x0b4287, 0x69a8d2, 0xf7f7f7, 0xec8f68, 0x92101f};
  const double position = 2 * (value + 1);
  const int below = std::min(static_cast<int>(position), 3);
  const auto mix = [&](int (*channel)(QRgb)) {
    return qRound(std::lerp(channel(kStops[below]), channel(kStops[below + 1]), position - below));
  };
  return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

QImage signed_image(std::span<const float> values, Size size, ColourMap map, double limit) {
  if (limit <= 0) {
    for (const float value : values) limit = std::max<double>(limit, std::abs(value));
  }
  if (std::ssize(values) > size.area()) {
    std::vector<float> levels;
    for (const float value : values)
      levels.push_back(static_cast<float>(127.5 + (limit > 0 ? 127.5 * value / limit : 0)));
    return levels_image(levels, size);
  }
  constexpr int kSteps = 127;
  std::array<QRgb, 2 * kSteps + 1> table{};
  for (int i = -kSteps; i <= kSteps; ++i) table[i + kSteps] = map_colour(map, 1.0 * i / kSteps);

  const double scale = limit > 0 ? kSteps / limit : 0;
  QImage image(size.width, size.height, QImage::Format_RGB32);
  auto* pixel = reinterpret_cast<QRgb*>(image.bits());
  for (const float value : values) {
    *pixel++ = table[std::clamp(qRound(value * scale), -kSteps, kSteps) + kSteps];
  }
  return image;
}

}  // namespace eigenface::ui
