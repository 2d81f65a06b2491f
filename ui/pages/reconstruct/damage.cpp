#include "ui/pages/reconstruct/damage.h"

#include <algorithm>

#include "core/base/random.h"

namespace eigenface::ui {

GreyImage damaged(GreyImage face, const Damage& damage) {
  if (damage.noise > 0) {
    Random random(1);
    for (std::uint8_t& level : face.pixels)
      level = std::clamp(qRound(level + damage.noise * random.normal()), 0, 255);
  }
  for (const QRect& cover : damage.covers) {
    const QRect inside = cover & QRect(0, 0, face.size.width, face.size.height);
    for (int y = inside.top(); y <= inside.bottom(); ++y)
      std::fill_n(&face.at(inside.left(), y), inside.width(), 0);
  }
  return face;
}

}  // namespace eigenface::ui
