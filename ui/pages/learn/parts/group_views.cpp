#include "ui/pages/learn/parts/group_views.h"

#include <algorithm>

namespace eigenface::ui {

Scene group_scene(const lessons::TwoGroups& points, const Arrow& arrow) {
  Scene scene{points, {"x₁", "x₂"}, {arrow}};
  scene.kinds.assign(points.size() / 2, static_cast<int>(Ink::Blue));
  scene.kinds.resize(points.size(), static_cast<int>(Ink::Green));
  return scene;
}

Chart group_histogram(std::span<const double> weights, const QStringList& groups,
                      const QString& axis) {
  constexpr int kBins = 21;
  const auto [low, high] = std::ranges::minmax(weights);
  const double bin = (high - low) / (kBins - 1);
  Series second{groups[1], {}, std::vector<double>(kBins), Series::Style::Bars, Ink::Green};
  for (int i = 0; i < kBins; ++i) second.x.push_back(low + i * bin);
  Series first{groups[0], second.x, second.y, Series::Style::Bars, Ink::Blue, 0, 0.7};
  for (std::size_t i = 0; i < weights.size(); ++i) {
    ++(i < weights.size() / 2 ? first : second).y[qRound((weights[i] - low) / bin)];
  }
  return {.title = axis,
          .x = {axis},
          .y = {SceneView::tr("Number of dots"), Axis::Scale::Whole, 0},
          .series = {second, first}};
}

}  // namespace eigenface::ui
