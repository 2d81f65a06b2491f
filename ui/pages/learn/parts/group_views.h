#pragma once

#include <QStringList>

#include "core/lessons/two_groups.h"
#include "ui/charts/chart.h"
#include "ui/pages/learn/parts/scene_view.h"

namespace eigenface::ui {

/// Blue for the first group, and green for the second.
Scene group_scene(const lessons::TwoGroups& points, const Arrow& arrow);

/// How each group's weights are spread, in the same colours. `axis` says what the weights are.
Chart group_histogram(std::span<const double> weights, const QStringList& groups,
                      const QString& axis);

}  // namespace eigenface::ui
