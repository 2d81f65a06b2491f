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
  using Lesson::Lesson;

 private:
  void enter_step() override {
    // From here all three directions can be told apart. An answer is seen from where it was
    // guessed.
    const bool answers = std::exchange(was_asking_, asking()) && guess();
    if (step() != Turn && !answers)
      view_->look_from(lessons::unit_vector(25, lessons::unit_vector(50, w_[2], w_[1]), w_[0]));
  }

  /// At right angles to the first direction, and this far from the second.
  Vector across(double angle) const { return lessons::unit_vector(angle, w_[1], w_[2]); }
  double variance_along(Vector w) const { return cast_shadow(pilots_, mean_, {w}).variance; }

  /// Returns how far they turn w₂ from the second direction.
  double show_controls() {
    const double opening = asking() ? kBestAngle - 80 : kBestAngle;
    double angle = 0;
    if (step() == SecondAxis)
      angle = slider("angle", tr("Turn w₂"), {0, 180, 1, degrees, opening}) - kBestAngle;
    if (step() == BestPlane) angle = slider("tilt", tr("Tilt the plane"), {-90, 90, 1, degrees});
    setting("turn") = view_->angles().x();
    slider("turn", tr("Walk round"), {-180, 180, 1, degrees}, [this](double to) {
      view_->set_angles({to, view_->angles().y()});
    });
    const auto look_along_first = [this] { view_->look_from(w_[0]); };
    if (step() == Turn) button("best_view", tr("Best view"), [this] { view_->look_from(w_[2]); });
    if (step() == SecondAxis) button("end_on", tr("Look along w₁"), look_along_first);
    if (step() == BestPlane) button("edge_on", tr("Look along the plane"), look_along_first);
    return angle;
  }

  LiveValues present() override {
    const double total = pca_.total_variance;
    const std::vector<double>& values = pca_.eigenvalues;
    const Vector w = across(show_controls());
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
    place(5, view_)->set_scene(scene);
    const double longest = step() == SecondAxis ? values[0] : total;
    if (!asking()) show_bars(sketch(2, tr("Variance, in squared points")), bars, longest);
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
  SpaceView* view_ = add_picture("view", new SpaceView(tr("Pilots")));
};

}  // namespace

Lesson* space_lesson(Document& document) { return new SpaceLesson(document); }

}  // namespace eigenface::ui
