#include <algorithm>

#include "ui/pages/learn/lessons/recognition/trial_lesson.h"
#include "ui/pages/learn/parts/group_views.h"
#include "ui/pages/learn/parts/plane_view.h"

namespace eigenface::ui {

namespace {

class FisherLesson : public TrialLesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::FisherLesson)
  enum Step { Widest, Ratio, Solve, Faces, Score };

 public:
  explicit FisherLesson(Document& document) : TrialLesson(document) {
    connect(cloud_, &PlaneView::picked, this,
            [this](Vector at) { setting("angle") = qRound(angle_of(at)); });
  }

 private:
  LiveValues present() override {
    if (step() == Score) return present_trial(lessons::Repair::Fisherfaces, {.side_light = 1});
    return step() == Faces ? present_faces() : present_people();
  }

  double ratio_at(double angle) const {
    const auto [between, within] = lessons::scatter_of(lessons::weights_along(people_, angle));
    return between / within;
  }

  LiveValues present_people() {
    const double opening = std::round(step() == Widest || asking() ? principal_ : fisher_);
    const double angle = slider("angle", tr("Angle"), {0, 180, 1, degrees, opening});
    Scene scene = group_scene(people_, {3 * lessons::unit_vector(angle), "w", Ink::Orange});
    if (guess())
      scene.arrows.push_back({3 * lessons::unit_vector(*guess()), {}, Ink::Text, tr("Your guess")});
    place(1, cloud_)->set_scene(scene);
    const std::vector<double> weights = lessons::weights_along(people_, angle);
    const Chart spread =
        group_histogram(weights, {tr("One person"), tr("Another")}, tr("Weight z along w"));
    if (!asking()) show_chart(1, step() == Solve ? ratio_chart(angle) : spread);
    const auto [between, within] = lessons::scatter_of(weights);
    return {{"sorted", percent(lessons::sorted_by_one_cut(weights), 0)},
            {"variance", decimal(between + within)},
            {"between", figure(between)},
            {"within", figure(within)},
            {"ratio", figure(between / within)},
            {"angle", degrees(angle)},
            {"best", degrees(fisher_)},
            {"most", figure(ratio_at(fisher_))},
            {"principal", degrees(principal_)}};
  }

  Chart ratio_chart(double chosen) const {
    Series ratio{{}, counting_from(0, 181), {}};
    for (const double angle : ratio.x) ratio.y.push_back(ratio_at(angle));
    return {.title = tr("Between over within"),
            .x = {tr("Angle of w (degrees)"), Axis::Scale::Linear, 0, 180},
            .y = {tr("Between over within"), Axis::Scale::Linear, 0, 1.2 * ratio_at(fisher_)},
            .series = {ratio},
            .markers = {{Qt::Vertical, chosen, "w"},
                        {Qt::Vertical, principal_, "PCA", false, Ink::Orange}}};
  }

  LiveValues present_faces() {
    constexpr int kShown = 6;
    const auto models = trial(lessons::Repair::Fisherfaces);
    if (!models) return {};
    const Model& fisher = *models->repaired;
    const auto count = static_cast<int>(fisher.fisher.separations.size());
    const auto tile = [&](std::span<const float> w) {
      return Tile{signed_image(w, fisher.recipe.size, ColourMap::Grey)};
    };
    std::vector<Tile> by_variance;
    std::vector<Tile> by_ratio;
    for (int j = 0; j < std::min(kShown, count); ++j) {
      by_variance.push_back(tile(fisher.basis->components.row(j)));
      by_ratio.push_back(tile(fisherface(fisher, j)));
    }
    stack(1);
    show_tiles(sketch(1, tr("Eigenfaces")), by_variance);
    show_tiles(sketch(1, tr("Fisherfaces")), by_ratio);
    return {{"people", whole(static_cast<double>(people_of(*fisher.gallery).size()))},
            {"N", whole(fisher.basis->samples)},
            {"D", whole(fisher.basis->dimensions())},
            {"k", whole(fisher.recipe.components)},
            {"count", whole(count)}};
  }

  lessons::TwoGroups people_ = lessons::two_people();
  double principal_ = angle_of(covariance(people_).first);
  double fisher_ = lessons::fisher_angle(people_);
  PlaneView* cloud_ = add_picture("cloud", new PlaneView(tr("Two people")));
};

}  // namespace

Lesson* fisher_lesson(Document& document) { return new FisherLesson(document); }

}  // namespace eigenface::ui
