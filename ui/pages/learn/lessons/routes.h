#pragma once

#include <algorithm>

#include "core/lessons/two_routes.h"
#include "ui/pages/learn/lesson.h"

namespace eigenface::ui {

/// Shows the eigenface that `component` picks and every eigenvalue, by both routes. Returns the
/// component, from 0.
inline int show_routes(const lessons::TwoRoutes& routes, const QString& rival_name,
                       LabelledSlider& component, FaceSheet& sheet, Plot& plot) {
  const auto& [size, samples, small, rival] = routes;
  const QString small_name = Plot::tr("Small matrix");
  component.set_range(1, std::min(rival.eigenfaces.rows(), small.eigenfaces.rows()));
  const int j = qRound(component.value()) - 1;
  sheet.set_tiles(Plot::tr("Eigenface %1, by both routes").arg(j + 1),
                  {{signed_image(small.eigenfaces.row(j), size, ColourMap::Grey), small_name},
                   {signed_image(rival.eigenfaces.row(j), size, ColourMap::Grey), rival_name}});
  plot.set_chart({Plot::tr("Eigenvalues by both routes"),
                  {Plot::tr("Component"), Axis::Scale::Whole},
                  {Plot::tr("Eigenvalue λ"), Axis::Scale::Log},
                  {{rival_name, counting_from(1, rival.eigenvalues.size()), rival.eigenvalues,
                    Series::Style::Rings, Ink::Orange, 10},
                   {small_name, counting_from(1, small.eigenvalues.size()), small.eigenvalues,
                    Series::Style::Points, Ink::Blue, 4}}});
  return j;
}

}  // namespace eigenface::ui
