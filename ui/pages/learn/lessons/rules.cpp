#include <algorithm>
#include <vector>

#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/cloud_view.h"

namespace eigenface::ui {

namespace {

class RulesLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::RulesLesson)
  enum Step { Centre, UnitLength, Orthogonal };
  static constexpr double kStretched = 1.3;  // Where the length goes when its rule is broken.

 public:
  explicit RulesLesson(Document& document) : Lesson(document) {
    connect(rules_[UnitLength], &QCheckBox::toggled, this,
            [this](bool kept) { length_->set_value(kept ? 1 : kStretched); });
    add_button("reset", kEveryStep, tr("Reset the pilots"), [this] { view_->reset(); });
  }

 private:
  /// Each step opens with its rule broken, which is what shows the reason for it.
  void enter_step() override {
    rules_[step()]->setChecked(false);
    length_->set_value(kStretched);
  }

  bool broken(Step rule) const { return step() == rule && !rules_[rule]->isChecked(); }

  LiveValues present() override {
    Scene scene = view_->plain_scene();
    if (step() == Centre) scene.frame = {-0.6, -0.6, 10, 10.6};
    if (broken(Centre)) scene.origin = {};
    const lessons::Covariance proper = covariance(scene.points);
    const lessons::Covariance c = covariance_about(scene.points, scene.origin);
    length_->setEnabled(broken(UnitLength));

    std::vector<Vector> w{(step() == UnitLength ? length_->value() : 1) * c.first};
    scene.arrows = {{w[0], "w"}};
    if (step() == Orthogonal) {
      w.push_back(broken(Orthogonal) ? c.first : c.second);
      scene.arrows = {{w[0], "w_1"}, {w[1], "w_2", Ink::Green}};
    }
    const lessons::Shadow shadow = cast_shadow(scene.points, scene.origin, w);
    scene.rebuilt = shadow.rebuilt;
    view_->set_scene(scene);

    const double total = proper.xx + proper.yy;
    const double least = step() == Orthogonal ? 0 : proper.second_value;
    show_bars(shadow, total, least);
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

  void show_bars(const lessons::Shadow& shadow, double total, double least) {
    std::vector<Bar> bars;
    if (step() != Centre)
      bars = {{tr("Variance claimed"), shadow.variance}, {tr("Total variance"), total, Ink::Grey}};
    bars.push_back({tr("Error"), shadow.error, Ink::Orange});
    bars.push_back({tr("Error with the rule"), least, Ink::Grey});
    const double usual = step() == Centre ? total : 2 * total;
    bars_->set_bars(bars, std::max(usual, std::ranges::max(bars, {}, &Bar::value).value));
  }

  CloudView* view_ = add_picture(kEveryStep, 5, new CloudView);
  BarList* bars_ = add_picture(kEveryStep, 2, new BarList(tr("In squared points")));
  std::vector<QCheckBox*> rules_{
      add_switch("centre", {Centre}, tr("Subtract the mean"), false),
      add_switch("unit_length", {UnitLength}, tr("Keep w at length 1"), false),
      add_switch("orthogonal", {Orthogonal}, tr("Keep the directions orthogonal"), false)};
  LabelledSlider* length_ = add_slider("length", {UnitLength}, tr("Length"),
                                       {0.5, 2, 0.05, [](double value) { return decimal(value); }});
};

}  // namespace

Lesson* rules_lesson(Document& document) { return new RulesLesson(document); }

}  // namespace eigenface::ui
