#include <algorithm>
#include <cmath>
#include <vector>

#include "core/lessons/walkthrough.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/plane_view.h"
#include "ui/pages/learn/parts/table_figures.h"
#include "ui/pages/learn/parts/tables.h"

namespace eigenface::ui {

namespace {

class UnitsLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::UnitsLesson)
  enum Step { Redundancy, Units, Pixels };

 public:
  explicit UnitsLesson(Document& document) : Lesson(document) {
    // The text counts the columns of numbers, so the cars' kinds are not shown here.
    Table numbers = cars_.table;
    numbers.label_columns.clear();
    cars_view_->set_sheet(TableFigures{numbers}.sheets()[0]);
  }

 private:
  LiveValues present() override {
    const bool standardised = step() == Units && toggle("standardise", tr("Standardise"), false);
    const TableFigures& cars = standardised ? standardised_cars_ : cars_;
    LiveValues values = cars.live_values();
    const auto [least, most] = std::ranges::minmax(standardised_cars_.pca.scale);
    values["ratio"] = whole(most / least);
    if (step() == Redundancy) show_eigenvalues();
    if (step() == Units) show_loadings(cars);
    if (step() == Pixels) values.insert(present_pixels());
    return values;
  }

  void show_eigenvalues() {
    std::vector<Bar> bars;
    for (int j = 0; j < cars_.pca.loadings.rows(); ++j) {
      // On a logarithmic scale of nine decades, so that a small eigenvalue differs from none.
      const double size = std::max(0.0, 1 + std::log10(cars_.share(j)) / 9);
      bars.push_back({tr("PC%1").arg(j + 1), size, Ink::Blue, figure(cars_.pca.eigenvalues[j])});
    }
    place(3, cars_view_);
    show_bars(sketch(1, tr("Eigenvalues, log scale")), bars, 1);
  }

  void show_loadings(const TableFigures& cars) {
    const int component = choose("component", tr("Component"), cars.pca.loadings.rows());
    std::vector<Bar> bars;
    for (int d = 0; const double loading : cars.pca.loadings.row(component)) {
      bars.push_back({QString::fromStdString(cars.table.columns[d++]), loading,
                      loading < 0 ? Ink::Orange : Ink::Blue});
    }
    show_bars(sketch(2, tr("Loadings, from −1 to 1")), bars, 1, -1);
    place(3, scores_)->set_scene(cars.scatter(true));
  }

  LiveValues present_pixels() {
    const auto walk = study("walk", {}, lessons::walk_through);
    if (!walk) return {};
    std::vector<float> face = lessons::centred_face(*walk, 0);
    show_image(1, tr("A face less the mean"),
               signed_image(face, walk->size(), ColourMap::Diverging));
    std::vector<float> deviations = lessons::pixel_deviations(*walk);
    const auto [low, high] = std::ranges::minmax(deviations);
    for (std::size_t d = 0; d < face.size(); ++d) {
      if (deviations[d] > 0) face[d] /= deviations[d];
      deviations[d] *= 255 / high;
    }
    show_image(1, tr("Each pixel's deviation σ"), levels_image(deviations, walk->size()));
    show_image(1, tr("The face divided by σ"),
               signed_image(face, walk->size(), ColourMap::Diverging, 3));
    return {{"low", figure(low)}, {"high", figure(high)}};
  }

  TableFigures cars_{teaching_table("cars")};
  TableFigures standardised_cars_{cars_.table, true};
  SheetView* cars_view_ = add_picture("cars", new SheetView(tr("Made-up cars")));
  PlaneView* scores_ = add_picture("scores", new PlaneView(tr("Scores")));
};

}  // namespace

Lesson* units_lesson(Document& document) { return new UnitsLesson(document); }

}  // namespace eigenface::ui
