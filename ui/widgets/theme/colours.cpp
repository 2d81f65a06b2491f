#include "ui/widgets/theme/colours.h"

#include <QGuiApplication>
#include <QPalette>
#include <QScopedValueRollback>
#include <array>
#include <cmath>

namespace eigenface::ui {

namespace {
constexpr int kSeriesInks = 7;
thread_local bool is_on_paper = false;
}  // namespace

QColor Colours::ink(Ink ink) const {
  static constexpr std::array<QRgb, kSeriesInks> kOnLight = {0x0072b2, 0xe69f00, 0x009e73, 0xd55e00,
                                                             0xcc79a7, 0x56b4e9, 0xb8a800};
  static constexpr std::array<QRgb, kSeriesInks> kOnDark = {0x4ba3e3, 0xf0b030, 0x2cc49a, 0xf07f3c,
                                                            0xdd93bc, 0xa5dcfa, 0xf0e442};
  if (ink == Ink::Grey) return muted;
  if (ink == Ink::Text) return text;
  return (dark ? kOnDark : kOnLight)[static_cast<int>(ink)];
}

QColor Colours::category(int index) const {
  if (index < kSeriesInks) return ink(static_cast<Ink>(index));
  // Steps of the golden angle keep neighbours far apart in hue.
  const float hue = std::fmod(0.381966F * static_cast<float>(index), 1.0F);
  return QColor::fromHslF(hue, 0.6F, (dark ? 0.52F : 0.36F) + 0.1F * static_cast<float>(index % 3));
}

// Each accent is its scheme's blue ink, so that controls and plots show one blue.
const Colours& light_colours() {
  static const Colours light{false,    0xf3f4f7, 0xffffff, 0xe9ebf0, 0xd9dde5,
                             0x1b2230, 0x5c6677, 0x0072b2, 0xdcedf7, 0xffffff};
  return light;
}

const Colours& dark_colours() {
  static const Colours dark{true,     0x14171d, 0x1e222b, 0x2a303b, 0x363d4b,
                            0xe7eaf0, 0x9ba5b6, 0x4ba3e3, 0x1f3b54, 0x0c1524};
  return dark;
}

const Colours& colours() {
  const bool dark = QGuiApplication::palette().window().color().lightness() < 128;
  return dark && !is_on_paper ? dark_colours() : light_colours();
}

void with_light_colours(const std::function<void()>& paint) {
  const QScopedValueRollback on_paper(is_on_paper, true);
  paint();
}

}  // namespace eigenface::ui
