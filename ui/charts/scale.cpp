#include "ui/charts/scale.h"

#include <QLocale>
#include <algorithm>
#include <cmath>
#include <limits>

namespace eigenface::ui {

namespace {

/// The multiples of a round step between the two: as many as can be, but at most `most` steps.
std::vector<double> round_numbers(double low, double high, int most, double least_step) {
  const double rough = std::max((high - low) / std::max(1, most), least_step);
  if (!std::isnormal(rough) || rough < 0) return {};
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double ratio = rough / power;
  const double step = power * (ratio > 5 ? 10 : ratio > 2 ? 5 : ratio > 1 ? 2 : 1);
  std::vector<double> numbers;
  const double first = std::ceil(low / step - 1e-9);
  for (int i = 0; i <= most && first + i <= high / step + 1e-9; ++i)
    numbers.push_back((first + i) * step);
  return numbers;
}

}  // namespace

QString ten_to_the(int power) {
  QString text = power < 0 ? "10⁻" : "10";
  for (const QChar digit : QString::number(std::abs(power)))
    text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
  return text;
}

Scale::Scale(const Axis& axis, std::span<const double> values, double margin) : kind_(axis.scale) {
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  for (const double value : values) {
    if (!can_show(value)) continue;
    low = std::min(low, straightened(value));
    high = std::max(high, straightened(value));
  }
  if (low > high) low = high = 0.5;
  const double room = high > low ? margin * (high - low) : 0.5;
  const auto end = [&](const std::optional<double>& given, double fitted) {
    if (given && can_show(*given)) return *given;
    return is_log() ? std::pow(10, fitted) : fitted;
  };
  low_ = end(axis.minimum, low - room);
  high_ = end(axis.maximum, high + room);
  if (high_ <= low_) high_ = is_log() ? 10 * low_ : low_ + 1;
}

bool Scale::can_show(double value) const {
  return std::isfinite(value) && (value > 0 || !is_log());
}

std::vector<Scale::Tick> Scale::ticks(int most) const {
  std::vector<Tick> found = is_log() ? powers_of_ten(most) : std::vector<Tick>{};
  if (found.size() > 1) return found;
  found.clear();
  const bool is_share = kind_ == Axis::Scale::Percent;
  for (const double value : round_numbers(low_, high_, most, is_whole() ? 1 : 0)) {
    const QString text = QLocale().toString(is_share ? 100 * value : value, 'g', 8);
    found.push_back({value, is_share ? text + '%' : text});
  }
  return found;
}

std::vector<Scale::Tick> Scale::powers_of_ten(int most) const {
  const double decades = std::log10(high_) - std::log10(low_);
  const int stride = static_cast<int>(std::ceil(decades / most));
  // With fewer than two powers in sight, 2 and 5 times each are marked too.
  const bool is_short = std::floor(std::log10(high_)) <= std::ceil(std::log10(low_));
  std::vector<Tick> found;
  for (int power = static_cast<int>(std::floor(std::log10(low_))); power <= std::log10(high_);
       ++power) {
    for (const int times : {1, 2, 5}) {
      const double value = times * std::pow(10, power);
      if (!contains(value) || power % std::max(1, stride) != 0 || (times > 1 && !is_short))
        continue;
      found.push_back({value, (times > 1 ? QString("%1×").arg(times) : "") + ten_to_the(power)});
    }
  }
  return found;
}

void Scale::place(double low_pixel, double high_pixel) {
  low_pixel_ = low_pixel;
  high_pixel_ = high_pixel;
}

double Scale::straightened(double value) const { return is_log() ? std::log10(value) : value; }

double Scale::to_pixel(double value) const {
  const double share =
      (straightened(value) - straightened(low_)) / (straightened(high_) - straightened(low_));
  return low_pixel_ + share * (high_pixel_ - low_pixel_);
}

double Scale::pixel_within(double value) const { return to_pixel(std::clamp(value, low_, high_)); }

double Scale::to_value(double pixel) const {
  const double share = (pixel - low_pixel_) / (high_pixel_ - low_pixel_);
  const double straight = std::lerp(straightened(low_), straightened(high_), share);
  return is_log() ? std::pow(10, straight) : straight;
}

}  // namespace eigenface::ui
