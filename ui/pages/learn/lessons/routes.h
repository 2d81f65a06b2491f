#pragma once

#include "core/lessons/two_routes.h"
#include "ui/pages/learn/lesson.h"

namespace eigenface::ui {

inline void show_eigenface(Sketch* sketch, const lessons::TwoRoutes& routes,
                           const QString& rival_name, int j) {
  const auto& [size, samples, small, rival] = routes;
  sketch->setAccessibleName(Plot::tr("Eigenface %1, by both routes").arg(j + 1));
  show_tiles(sketch, {{signed_image(small.eigenfaces.row(j), size, ColourMap::Grey),
                       Plot::tr("Small matrix")},
                      {signed_image(rival.eigenfaces.row(j), size, ColourMap::Grey), rival_name}});
}

inline Chart eigenvalue_chart(const lessons::TwoRoutes& routes, const QString& rival_name) {
  const std::vector<double>& rival = routes.rival.eigenvalues;
  const std::vector<double>& small = routes.small.eigenvalues;
  return {
      Plot::tr("Eigenvalues by both routes"),
      {Plot::tr("Component"), Axis::Scale::Whole},
      {Plot::tr("Eigenvalue λ"), Axis::Scale::Log},
      {{rival_name, counting_from(1, rival.size()), rival, Series::Style::Rings, Ink::Orange, 10},
       {Plot::tr("Small matrix"), counting_from(1, small.size()), small, Series::Style::Points,
        Ink::Blue, 4}}};
}

}  // namespace eigenface::ui
