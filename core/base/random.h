#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace eigenface {

/// Seeded random numbers that are the same with every standard library, which the standard
/// distributions and `std::shuffle` are not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  double uniform(double low = 0, double high = 1);
  /// Mean 0, deviation 1.
  double normal();
  /// 0 to `count - 1`.
  int below(int count) { return static_cast<int>(engine_() % count); }

  template <typename T>
  void shuffle(std::vector<T>& items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) {
      std::swap(items[i], items[below(i + 1)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace eigenface
