#include <utility>

#include "core/decomposition/pca/table_pca.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/space_view.h"
#include "ui/pages/learn/parts/tables.h"

namespace eigenface::ui {

namespace {

class SpaceLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::SpaceLesson)
  enum Step { Turn, SecondAxis, BestPlane };

  /// Where the second axis's slider finds the answer: not at a round number that gives it away.
  static constexpr double kBestAngle = 125;

 public:
  explicit SpaceLesson(Document& document) : Lesson(document) {
    add_button("best_view", {Turn}, tr("Best view"), [this] { view_->look_from(w_[2]); });
    add_button("end_on", {SecondAxis}, tr("Look along w₁"), [this] { view_->look_from(w_[0]); });
    add_button("edge_on", {BestPlane}, tr("Look along the plane"),
               [this] { view_->look_from(w_[0]); });
  }

 private:
  void enter_step() override {
    angle_->set_value(asking() ? kBestAngle - 80 : kBestAngle);
    tilt_->set_value(0);
    // From here all three directions can be told apart. An answer is seen from where it was
    // guessed.
    const bool answers = std::exchange(was_asking_, asking()) && guess();
    if (step() != Turn && !answers)
      view_->look_from(lessons::unit_vector(25, lessons::unit_vector(50, w_[2], w_[1]), w_[0]));
  }

  /// At right angles to the first direction, and this far from the second.
  Vector across(double angle) const { return lessons::unit_vector(angle, w_[1], w_[2]); }
  double variance_along(Vector w) const { return cast_shadow(pilots_, mean_, {w}).variance; }

  LiveValues present() override {
    turn_->set_value(view_->angles().x());
    const double total = pca_.total_variance;
    const std::vector<double>& values = pca_.eigenvalues;
    const Vector w = across(step() == BestPlane ? tilt_->value() : angle_->value() - kBestAngle);
    const double along = variance_along(w);
    const double kept = step() == Turn ? total - variance_along(view_->eye()) : values[0] + along;
    Scene scene{pilots_, {tr("Skill"), tr("Enjoyment"), tr("Daring")}, {}, mean_};
    std::vector<Bar> bars{
        {step() == Turn ? tr("On the screen") : tr("In the plane"), kept},
        {step() == Turn ? tr("Lost in depth") : tr("Error"), total - kept, Ink::Orange}};
    if (step() != Turn) scene.arrows = {{w_[0], "w_1"}, {w, "w_2", Ink::Green}};
    if (step() == BestPlane) scene.rebuilt = cast_shadow(pilots_, mean_, {w_[0], w}).rebuilt;
    if (step() == SecondAxis)
      bars = {{tr("Along w₁"), values[0], Ink::Text}, {tr("Along w₂"), along, Ink::Green}};
    if (guess()) {
      const Vector guessed = across(*guess() - kBestAngle);
      scene.arrows.push_back({guessed, "\\text{" + tr("Your guess") + "}", Ink::Purple});
      bars.push_back({tr("Your guess"), variance_along(guessed), Ink::Purple});
    }
    view_->set_scene(scene);
    bars_->set_bars(bars, step() == SecondAxis ? values[0] : total);
    if (asking()) bars_->hide();
    return {{"share", percent(kept / total)},
            {"best", percent(1 - values[2] / total)},
            {"kept", decimal(kept)},
            {"error", decimal(total - kept)},
            {"total", decimal(total)},
            {"along", decimal(along)},
            {"overlap", decimal(dot(w_[0], w))},
            {"second", decimal(values[1])},
            {"third", decimal(values[2])}};
  }

  const Cloud pilots_ = lessons::cloud_of(teaching_table("pilots_3d").values);
  const Vector mean_ = mean_of(pilots_);
  const TablePca pca_ = fit_table_pca(as_rows(pilots_), false);
  const Cloud w_ = lessons::cloud_of(pca_.loadings);
  bool was_asking_ = false;

  SpaceView* view_ = add_picture(kEveryStep, 5, named("view", new SpaceView(tr("Pilots"))));
  BarList* bars_ = add_picture(kEveryStep, 2, new BarList(tr("Variance, in squared points")));
  LabelledSlider* angle_ =
      taking_guesses(add_slider("angle", {SecondAxis}, tr("Turn w₂"), {0, 180, 1, degrees}));
  LabelledSlider* tilt_ =
      add_slider("tilt", {BestPlane}, tr("Tilt the plane"), {-90, 90, 1, degrees});
  LabelledSlider* turn_ =
      add_slider("turn", kEveryStep, tr("Walk round"), {-180, 180, 1, degrees}, [this](double to) {
        view_->set_angles({to, view_->angles().y()});
      });
};

}  // namespace

Lesson* space_lesson(Document& document) { return new SpaceLesson(document); }

}  // namespace eigenface::ui
