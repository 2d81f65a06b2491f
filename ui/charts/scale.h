#pragma once

#include <QString>
#include <span>
#include <vector>

#include "ui/charts/chart.h"

namespace eigenface::ui {

/// Such as "10⁻³".
QString ten_to_the(int power);

/// One axis of a chart: its range, its ticks, and the way between its values and pixels.
class Scale {
 public:
  struct Tick {
    double value = 0;
    QString text;
  };

  Scale() = default;
  /// An open end of the axis lies beyond the values by `margin` of their range.
  Scale(const Axis& axis, std::span<const double> values, double margin);

  double low() const { return low_; }
  double high() const { return high_; }
  bool is_whole() const { return kind_ == Axis::Scale::Whole; }
  bool contains(double value) const { return value >= low_ && value <= high_; }
  /// Whether it has a place: it is finite, and above zero on a logarithmic axis.
  bool can_show(double value) const;
  std::vector<Tick> ticks(int most) const;

  /// Gives the pixels of `low()` and `high()`.
  void place(double low_pixel, double high_pixel);
  double to_pixel(double value) const;
  /// The same for any value, even an infinite one, kept within the range.
  double pixel_within(double value) const;
  double to_value(double pixel) const;

 private:
  bool is_log() const { return kind_ == Axis::Scale::Log; }
  double straightened(double value) const;
  std::vector<Tick> powers_of_ten(int most) const;

  Axis::Scale kind_ = Axis::Scale::Linear;
  double low_ = 0;
  double high_ = 1;
  double low_pixel_ = 0;
  double high_pixel_ = 1;
};

}  // namespace eigenface::ui
