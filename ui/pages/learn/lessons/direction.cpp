#include <algorithm>
#include <cmath>

#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/cloud_view.h"

namespace eigenface::ui {

namespace {

class DirectionLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::DirectionLesson)
  enum Step { Project, Sum, Curves, Lagrange };

 public:
  explicit DirectionLesson(Document& document) : Lesson(document) {
    view_->turnable = true;
    connect(view_, &CloudView::turned, this, [this](double angle) { setting("angle") = angle; });
    const auto turn = [this](double angle) {
      setting("angle") = angle;
      redraw();
    };
    connect(curves_, &Plot::marker_moved, this, [turn](int, double angle) { turn(angle); });
    connect(curves_, &Plot::clicked, this, [turn](QPointF at) { turn(at.x()); });
  }

  std::optional<SlideCloud> cloud() const override {
    if (step() == Lagrange) return {};
    return SlideCloud{view_->scene(), angle_};
  }

 private:
  double best_angle() const { return angle_of(covariance(view_->cloud()).first); }

  LiveValues present() override {
    const double opening = asking() || step() < Curves ? 70 : best_angle();
    angle_ = slider("angle", tr("Angle"), {0, 180, 1, degrees, opening});
    if (step() == Lagrange)
      button("best", tr("Turn to the best"), [this] { setting("angle") = best_angle(); });
    button("reset", tr("Reset the pilots"), [this] { view_->reset(); });

    Scene scene = view_->plain_scene();
    const lessons::Covariance c = covariance(scene.points);
    const lessons::Shadow shadow = cast_shadow(scene.points, angle_);
    const Vector w = lessons::unit_vector(angle_);
    const double total = c.xx + c.yy;
    scene.arrows = {{w, "w"}};
    if (!asking()) scene.rebuilt = shadow.rebuilt;
    if (step() == Lagrange) {
      scene.arrows.push_back({c.times(w), "C w", Ink::Green});
      scene.frame.setRight(11);  // Room for its label.
    }
    if (guess()) {
      scene.arrows.push_back(
          {2.8 * lessons::unit_vector(*guess()), "\\text{" + tr("Your guess") + "}", Ink::Purple});
    }
    place(3, view_)->set_scene(scene);
    const std::vector<Bar> bars{{tr("Variance"), shadow.variance},
                                {tr("Error"), shadow.error, Ink::Orange},
                                {tr("Sum"), shadow.variance + shadow.error, Ink::Grey}};
    if (step() == Sum) show_bars(sketch(1, tr("In squared points")), bars, total);
    if (step() >= Curves && !asking()) place(2, curves_)->set_chart(chart(c));

    const double gap = std::abs(lessons::angle_of(c.times(w)) - angle_);
    return {{"wx", decimal(w.x)},
            {"wy", decimal(w.y)},
            {"angle", degrees(angle_)},
            {"variance", decimal(shadow.variance)},
            {"error", decimal(shadow.error)},
            {"total", decimal(total)},
            {"best", degrees(lessons::angle_of(c.first))},
            {"first", decimal(c.first_value)},
            {"second", decimal(c.second_value)},
            {"gap", degrees(std::min(gap, 180 - gap))}};
  }

  Chart chart(const lessons::Covariance& c) const {
    Series variance{tr("Variance"), counting_from(0, 181), {}};
    Series error{tr("Error"), variance.x, {}, Series::Style::Line, Ink::Orange};
    for (const double angle : variance.x) {
      const lessons::Shadow shadow = lessons::cast_shadow(view_->cloud(), angle);
      variance.y.push_back(shadow.variance);
      error.y.push_back(shadow.error);
    }
    Chart both{.title = tr("Variance and error against the angle"),
               .x = {tr("Angle of w (degrees)"), Axis::Scale::Linear, 0, 180},
               .y = {tr("Squared points"), Axis::Scale::Linear, 0, 1.35 * (c.xx + c.yy)},
               .series = {variance, error},
               .markers = {{Qt::Vertical, angle_, "w", true},
                           {Qt::Vertical, lessons::angle_of(c.first), {}, false, Ink::Green}}};
    if (guess()) both.markers.push_back({Qt::Vertical, *guess(), {}, false, Ink::Purple});
    return both;
  }

  double angle_ = 0;
  CloudView* view_ = add_picture("cloud", new CloudView);
  Plot* curves_ = add_picture("curves", new Plot);
};

}  // namespace

Lesson* direction_lesson(Document& document) { return new DirectionLesson(document); }

}  // namespace eigenface::ui
