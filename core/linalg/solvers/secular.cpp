#include "core/linalg/solvers/secular.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/linalg/multiply.h"

namespace eigenface {
namespace {

/// A root may lie nearer to a pole than doubles can tell, so it is kept as an offset from the pole.
struct SecularRoot {
  double pole;
  double offset;
};

/// The x between 0 and `gap` at which near / x + far / (x - gap) = level.
double between_two_poles(double level, double near, double far, double gap) {
  const double b = level * gap + near + far;
  const double root = std::sqrt(std::max(0.0, b * b - 4 * level * near * gap));
  return b > 0 ? 2 * near * gap / (b + root) : (b - root) / (2 * level);
}

class SecularEquation {
 public:
  /// Equal poles, or a zero in z, would leave a gap without a root. A nudge too slight to matter
  /// spares those cases a treatment of their own.
  SecularEquation(std::span<const double> values, std::span<const double> z)
      : poles_(values.begin(), values.end()), z_(z.begin(), z.end()) {
    for (int i = 0; i < size(); ++i) {
      if (i > 0) poles_[i] = std::min(poles_[i], poles_[i - 1] * (1 - 1e-14));
      z_[i] = std::copysign(std::max(std::abs(z_[i]), 1e-9 * std::sqrt(poles_[i])), z_[i]);
    }
  }

  int size() const { return static_cast<int>(poles_.size()); }

  /// Each step stands one pole in for all those above the root, and one for all below (Li 1993).
  SecularRoot root_below(int j) const {
    constexpr int kMostSteps = 100;
    const bool is_last = j + 1 == size();
    const double gap = is_last ? 2 * dot(z_.data(), z_.data(), size()) : poles_[j] - poles_[j + 1];
    Sides sides = sides_at(j, {poles_[j], -gap / 2});
    const bool near_upper = is_last || sides.excess() <= 0;
    const double pole = poles_[near_upper ? j : j + 1];
    const double sign = near_upper ? -1 : 1;
    double distance = gap / 2, least = 0, most = gap / 2;
    for (int step = 0; step < kMostSteps; ++step) {
      const PoleSums& near = near_upper ? sides.above : sides.below;
      const PoleSums& far = near_upper ? sides.below : sides.above;
      const double rest = gap - distance;
      const double level = sign * sides.excess() + near.slope * distance - far.slope * rest;
      const double next =
          between_two_poles(level, near.slope * distance * distance, far.slope * rest * rest, gap);
      if (std::abs(next - distance) <= 1e-9 * distance) return {pole, sign * next};
      (sign * sides.excess() < 0 ? least : most) = distance;
      distance = next > least && next < most ? next : (least + most) / 2;
      sides = sides_at(j, {pole, sign * distance});
    }
    return {pole, sign * distance};
  }

  void write_eigenvector(SecularRoot root, std::span<double> vector) const {
    for (int i = 0; i < size(); ++i) vector[i] = z_[i] / (poles_[i] - root.pole - root.offset);
    normalise(vector.data(), size());
  }

 private:
  struct Sides {
    PoleSums above;
    PoleSums below;
    /// Zero at a root, and rising between two poles.
    double excess() const { return above.value + below.value - 1; }
  };

  Sides sides_at(int j, SecularRoot guess) const {
    const auto sums = [&](int first, int end) {
      return best_kernels().solver.sum_poles(poles_.data() + first, z_.data() + first, end - first,
                                             guess.pole, guess.offset);
    };
    return {sums(0, j + 1), sums(j + 1, size())};
  }

  std::vector<double> poles_;
  std::vector<double> z_;
};

}  // namespace

Eigenpairs solve_downdated(std::span<const double> values, std::span<const double> z,
                           const KeepRule& keep, const Job& job) {
  constexpr int kRootsAtOnce = 8;
  const SecularEquation equation(values, z);
  std::vector<SecularRoot> roots;
  Eigenpairs pairs;
  int kept = 0;
  while (kept == std::ssize(roots) && kept < equation.size()) {
    job.throw_if_stopped();
    for (int j = kept; j < std::min(kept + kRootsAtOnce, equation.size()); ++j) {
      roots.push_back(equation.root_below(j));
      pairs.values.push_back(roots[j].pole + roots[j].offset);
    }
    kept = keep(pairs.values);
  }
  pairs.values.resize(kept);
  pairs.vectors = Matrix<double>(kept, equation.size());
  for (int j = 0; j < kept; ++j) equation.write_eigenvector(roots[j], pairs.vectors.row(j));
  return pairs;
}

}  // namespace eigenface
