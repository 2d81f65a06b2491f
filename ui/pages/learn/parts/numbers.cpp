#include "ui/pages/learn/parts/numbers.h"

#include <QLocale>
#include <algorithm>
#include <cmath>

#include "ui/charts/scale.h"

namespace eigenface::ui {

QString decimal(double value, int decimals) {
  const bool rounds_to_zero = std::abs(value) < 0.5 * std::pow(10, -decimals);
  // English, like the other numbers in the window: a decimal comma would confuse a list of values.
  return QLocale(QLocale::English)
      .toString(rounds_to_zero ? 0 : value, 'f', decimals)
      .replace('-', "−");
}

QString whole(double value) { return decimal(value, 0); }

QString degrees(double angle) { return whole(angle) + "°"; }

QString whole_percent(double share) { return whole(100 * share) + '%'; }

QString doubled(double doublings) {
  return "× " + QLocale(QLocale::English).toString(std::exp2(doublings));
}

QString figure(double value) {
  if (std::isinf(value)) return "∞";
  if (value == 0) return "0";
  const auto power = static_cast<int>(std::floor(std::log10(std::abs(value))));
  if (power >= -3 && power < 9) return decimal(value, std::max(0, 2 - power));
  return decimal(value / std::pow(10, power), 1) + " × " + ten_to_the(power);
}

}  // namespace eigenface::ui
