#include <algorithm>
#include <vector>

#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/cloud_view.h"

namespace eigenface::ui {

namespace {

class RulesLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::RulesLesson)
  enum Step { Centre, UnitLength, Orthogonal };

 public:
  using Lesson::Lesson;

 private:
  LiveValues present() override {
    const QStringList names{"centre", "unit_length", "orthogonal"};
    const QStringList rules{tr("Subtract the mean"), tr("Keep w at length 1"),
                            tr("Keep the directions orthogonal")};
    // Each step opens with its rule broken, which is what shows the reason for it.
    const bool broken = !toggle(names[step()], rules[step()], false);
    const Range lengths{0.5, 2, 0.05, [](double value) { return decimal(value); }, 1.3};
    const double stretch =
        step() == UnitLength && broken ? slider("length", tr("Length"), lengths) : 1;
    button("reset", tr("Reset the pilots"), [this] { view_->reset(); });

    Scene scene = view_->plain_scene();
    if (step() == Centre) scene.frame = {-0.6, -0.6, 10, 10.6};
    if (step() == Centre && broken) scene.origin = {};
    const lessons::Covariance proper = covariance(scene.points);
    const lessons::Covariance c = covariance_about(scene.points, scene.origin);
    std::vector<Vector> w{stretch * c.first};
    scene.arrows = {{w[0], "w"}};
    if (step() == Orthogonal) {
      w.push_back(broken ? c.first : c.second);
      scene.arrows = {{w[0], "w_1"}, {w[1], "w_2", Ink::Green}};
    }
    const lessons::Shadow shadow = cast_shadow(scene.points, scene.origin, w);
    scene.rebuilt = shadow.rebuilt;
    place(5, view_)->set_scene(scene);

    const double total = proper.xx + proper.yy;
    const double least = step() == Orthogonal ? 0 : proper.second_value;
    compare(shadow, total, least);
    return {{"mx", decimal(scene.origin.x)},
            {"my", decimal(scene.origin.y)},
            {"variance", decimal(shadow.variance)},
            {"error", decimal(shadow.error)},
            {"least", decimal(least)},
            {"total", decimal(total)},
            {"first", decimal(proper.first_value)},
            {"squared", decimal(dot(w[0], w[0]))},
            {"overlap", decimal(dot(w.front(), w.back()))}};
  }

  void compare(const lessons::Shadow& shadow, double total, double least) {
    std::vector<Bar> bars;
    if (step() != Centre)
      bars = {{tr("Variance claimed"), shadow.variance}, {tr("Total variance"), total, Ink::Grey}};
    bars.push_back({tr("Error"), shadow.error, Ink::Orange});
    bars.push_back({tr("Error with the rule"), least, Ink::Grey});
    const double usual = step() == Centre ? total : 2 * total;
    const double longest = std::ranges::max(bars, {}, &Bar::value).value;
    show_bars(sketch(2, tr("In squared points")), bars, std::max(usual, longest));
  }

  CloudView* view_ = add_picture("cloud", new CloudView);
};

}  // namespace

Lesson* rules_lesson(Document& document) { return new RulesLesson(document); }

}  // namespace eigenface::ui
