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
  explicit FisherLesson(Document& document) : TrialLesson(document, {Score}) {
    add_pictures({Faces}, 1, eigenfaces_, {Faces}, fisherfaces_);
    add_lamp_and_probe();
    connect(cloud_, &PlaneView::picked, this,
            [this](Vector at) { angle_->set_value(angle_of(at)); });
  }

 private:
  void enter_step() override {
    angle_->set_value(step() == Widest || asking() ? principal_ : fisher_);
    begin_trial(lessons::Repair::Fisherfaces, 1);
  }

  LiveValues present() override {
    if (step() == Score) return present_trial({});
    return step() == Faces ? present_faces() : present_people();
  }

  double ratio_at(double angle) const {
    const auto [between, within] = lessons::scatter_of(lessons::weights_along(people_, angle));
    return between / within;
  }

  LiveValues present_people() {
    Scene scene =
        group_scene(people_, {3 * lessons::unit_vector(angle_->value()), "w", Ink::Orange});
    if (guess())
      scene.arrows.push_back({3 * lessons::unit_vector(*guess()), {}, Ink::Text, tr("Your guess")});
    cloud_->set_scene(scene);
    if (asking()) plot_->hide();
    const std::vector<double> weights = lessons::weights_along(people_, angle_->value());
    plot_->set_chart(step() == Solve ? ratio_chart()
                                     : group_histogram(weights, {tr("One person"), tr("Another")},
                                                       tr("Weight z along w")));
    const auto [between, within] = lessons::scatter_of(weights);
    return {{"sorted", percent(lessons::sorted_by_one_cut(weights), 0)},
            {"variance", decimal(between + within)},
            {"between", figure(between)},
            {"within", figure(within)},
            {"ratio", figure(between / within)},
            {"angle", degrees(angle_->value())},
            {"best", degrees(fisher_)},
            {"most", figure(ratio_at(fisher_))},
            {"principal", degrees(principal_)}};
  }

  Chart ratio_chart() const {
    Series ratio{{}, counting_from(0, 181), {}};
    for (const double angle : ratio.x) ratio.y.push_back(ratio_at(angle));
    return {.title = tr("Between over within"),
            .x = {tr("Angle of w (degrees)"), Axis::Scale::Linear, 0, 180},
            .y = {tr("Between over within"), Axis::Scale::Linear, 0, 1.2 * ratio_at(fisher_)},
            .series = {ratio},
            .markers = {{Qt::Vertical, angle_->value(), "w"},
                        {Qt::Vertical, principal_, "PCA", false, Ink::Orange}}};
  }

  LiveValues present_faces() {
    constexpr int kShown = 6;
    const auto models = trial();
    if (!models) return {};
    const Model& fisher = *models->repaired;
    const auto count = static_cast<int>(fisher.fisher.separations.size());
    const auto tile = [&](std::span<const float> w) {
      return FaceSheet::Tile{signed_image(w, fisher.recipe.size, ColourMap::Grey)};
    };
    std::vector<FaceSheet::Tile> by_variance;
    std::vector<FaceSheet::Tile> by_ratio;
    for (int j = 0; j < std::min(kShown, count); ++j) {
      by_variance.push_back(tile(fisher.basis->components.row(j)));
      by_ratio.push_back(tile(fisherface(fisher, j)));
    }
    eigenfaces_->set_tiles(tr("Eigenfaces"), by_variance);
    fisherfaces_->set_tiles(tr("Fisherfaces"), by_ratio);
    return {{"people", whole(static_cast<double>(people_of(*fisher.gallery).size()))},
            {"N", whole(fisher.basis->samples)},
            {"D", whole(fisher.basis->dimensions())},
            {"k", whole(fisher.recipe.components)},
            {"count", whole(count)}};
  }

  lessons::TwoGroups people_ = lessons::two_people();
  double principal_ = angle_of(covariance(people_).first);
  double fisher_ = lessons::fisher_angle(people_);

  PlaneView* cloud_ = add_picture({Widest, Ratio, Solve}, 1, new PlaneView(tr("Two people")));
  Plot* plot_ = add_picture({Widest, Ratio, Solve}, 1, named("plot", new Plot));
  FaceSheet* eigenfaces_ = new FaceSheet;
  FaceSheet* fisherfaces_ = new FaceSheet;
  LabelledSlider* angle_ = taking_guesses(
      add_slider("angle", {Widest, Ratio, Solve}, tr("Angle"), {0, 180, 1, degrees}));
};

}  // namespace

Lesson* fisher_lesson(Document& document) { return new FisherLesson(document); }

}  // namespace eigenface::ui
