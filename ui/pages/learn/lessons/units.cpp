#include <algorithm>
#include <cmath>
#include <vector>

#include "core/lessons/walkthrough.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/plane_view.h"
#include "ui/pages/learn/parts/table_figures.h"
#include "ui/pages/learn/parts/tables.h"
#include "ui/widgets/picture_view.h"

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
  void enter_step() override {
    standardise_->setChecked(false);
    component_->set_value(1);
  }

  LiveValues present() override {
    const bool standardised = step() == Units && standardise_->isChecked();
    const TableFigures& cars = standardised ? standardised_cars_ : cars_;
    std::vector<Bar> eigenvalues;
    std::vector<Bar> loadings;
    for (int j = 0; j < cars.pca.loadings.rows(); ++j) {
      // On a logarithmic scale of nine decades, so that a small eigenvalue differs from none.
      eigenvalues.push_back({tr("PC%1").arg(j + 1),
                             std::max(0.0, 1 + std::log10(cars.share(j)) / 9), Ink::Blue,
                             figure(cars.pca.eigenvalues[j])});
      const double loading = cars.pca.loadings(qRound(component_->value()) - 1, j);
      loadings.push_back({QString::fromStdString(cars.table.columns[j]), loading,
                          loading < 0 ? Ink::Orange : Ink::Blue});
    }
    eigenvalues_->set_bars(eigenvalues, 1);
    loadings_->set_bars(loadings, 1, -1);
    scatter_->set_scene(cars.scatter(true));
    LiveValues values = cars.live_values();
    const auto [least, most] = std::ranges::minmax(standardised_cars_.pca.scale);
    values["ratio"] = whole(most / least);
    if (step() == Pixels) values.insert(present_pixels());
    return values;
  }

  LiveValues present_pixels() {
    const auto walk = study("walk", {}, lessons::walk_through);
    if (!walk) return {};
    std::vector<float> face = lessons::centred_face(*walk, 0);
    centred_->set_image(signed_image(face, walk->size(), ColourMap::Diverging));
    std::vector<float> deviations = lessons::pixel_deviations(*walk);
    const auto [low, high] = std::ranges::minmax(deviations);
    for (std::size_t d = 0; d < face.size(); ++d) {
      if (deviations[d] > 0) face[d] /= deviations[d];
      deviations[d] *= 255 / high;
    }
    deviations_->set_image(levels_image(deviations, walk->size()));
    standardised_->set_image(signed_image(face, walk->size(), ColourMap::Diverging, 3));
    return {{"low", figure(low)}, {"high", figure(high)}};
  }

  TableFigures cars_{teaching_table("cars")};
  TableFigures standardised_cars_{cars_.table, true};

  SheetView* cars_view_ = add_picture({Redundancy}, 3, new SheetView(tr("Made-up cars")));
  BarList* eigenvalues_ = add_picture({Redundancy}, 1, new BarList(tr("Eigenvalues, log scale")));
  BarList* loadings_ =
      add_picture({Units}, 2, named("loadings", new BarList(tr("Loadings, from −1 to 1"))));
  PlaneView* scatter_ = add_picture({Units}, 3, new PlaneView(tr("Scores")));
  PictureView* centred_ = add_picture({Pixels}, 1, new PictureView(tr("A face less the mean")));
  PictureView* deviations_ =
      add_picture({Pixels}, 1, new PictureView(tr("Each pixel's deviation σ")));
  PictureView* standardised_ =
      add_picture({Pixels}, 1, new PictureView(tr("The face divided by σ")));
  QCheckBox* standardise_ = add_switch("standardise", {Units}, tr("Standardise"), false);
  LabelledSlider* component_ =
      add_slider("component", {Units}, tr("Component"), {1, 1.0 * cars_.table.values.columns()});
};

}  // namespace

Lesson* units_lesson(Document& document) { return new UnitsLesson(document); }

}  // namespace eigenface::ui
