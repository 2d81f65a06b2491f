#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/decomposition/decomposition.h"
#include "core/decomposition/kernel_pca.h"
#include "core/decomposition/pca/pca.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/group_views.h"
#include "ui/pages/learn/parts/plane_view.h"

namespace eigenface::ui {

namespace {

/// The same faces, by PCA and by another method.
struct SideBySide {
  Decomposition pca;
  Decomposition other;
  /// Drawn in the background too, so that a dragged slider does not wait for them.
  std::vector<FaceSheet::Tile> pca_tiles{};
  std::vector<FaceSheet::Tile> other_tiles{};
};

std::vector<FaceSheet::Tile> tiles_of(const Decomposition& decomposition, Size size) {
  std::vector<FaceSheet::Tile> tiles;
  for (int j = 0; j < decomposition.components.rows(); ++j) {
    const auto w = decomposition.components.row(j);
    std::vector<float> shown(w.begin(), w.end());
    // Parts are never below zero, so black can stand for zero.
    if (const float peak = std::ranges::max(w); decomposition.mean.empty()) {
      for (float& entry : shown) entry = 2 * entry - peak;
    }
    tiles.push_back({signed_image(shown, size, ColourMap::Grey)});
  }
  return tiles;
}

class BeyondLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::BeyondLesson)
  enum Step { Parts, Independent, Rings, KernelRings, KernelFaces };

 public:
  using Lesson::Lesson;

 private:
  LiveValues present() override {
    if (step() == Parts) return present_faces(decompose_nmf, tr("NMF: parts"));
    if (step() == Independent)
      return present_faces(decompose_ica, tr("ICA: independent components"));
    if (step() == KernelFaces) return present_faces(decompose_kernel_pca, tr("Kernel PCA"));
    return present_rings();
  }

  LiveValues present_faces(decltype(DecompositionMethod::fit) fit, const QString& title) {
    const int count = qRound(count_->value());
    const double factor = step() == KernelFaces ? std::exp2(doublings_->value()) : 1;
    const auto decompose = [fit, count, factor](const FaceSet& faces, const Job& job) {
      const ByteMatrix rows = lessons::flatten(faces);
      const double total =
          fit_pca(rows, {.components = {.count = 1}}, job.quiet()).basis.total_variance;
      const DecompositionOptions options{.components = count,
                                         .kernel_width = factor * std::sqrt(total)};
      SideBySide made{decompose_pca(rows, options, job.quiet()), fit(rows, options, job)};
      made.pca_tiles = tiles_of(made.pca, lessons::face_size(faces));
      made.other_tiles = tiles_of(made.other, lessons::face_size(faces));
      return made;
    };
    const auto both = study(title, {.pixels = 12'000}, decompose, {count, factor});
    if (!both) return {};
    eigenfaces_->set_tiles(tr("PCA: eigenfaces"), both->pca_tiles);
    others_->set_tiles(title, both->other_tiles);
    const auto first = both->pca.components.row(0);
    const double overlap =
        std::inner_product(first.begin(), first.end(), both->other.components.data(), 0.0);
    return {{"k", whole(both->pca.components.rows())},
            {"pca", decimal(both->pca.rmse.value_or(0), 1)},
            {"other", decimal(both->other.rmse.value_or(0), 1)},
            {"width", whole(both->other.kernel_width.value_or(0))},
            {"overlap", decimal(std::abs(overlap), 3)}};
  }

  LiveValues present_rings() {
    std::vector<double> weights = weights_along(rings_, angle_->value());
    Arrow arrow{3 * lessons::unit_vector(angle_->value()), "w", Ink::Orange};
    if (step() == KernelRings) {
      const KernelPca fit = fit_kernel_pca(as_rows(rings_), 1, width_->value(), Job{}.serial());
      weights.assign(fit.scores.values().begin(), fit.scores.values().end());
      arrow = {{width_->value()}, "σ", Ink::Orange};
    }
    cloud_->set_scene(group_scene(rings_, arrow));
    weights_->set_chart(group_histogram(
        weights, {tr("Inner ring"), tr("Outer ring")},
        step() == Rings ? tr("Weight z along w") : tr("Weight z on the first kernel component")));
    return {{"sorted", percent(lessons::sorted_by_one_cut(weights), 0)},
            {"width", decimal(width_->value(), 1)}};
  }

  const lessons::TwoGroups rings_ = lessons::two_rings();
  const double principal_ = qRound(angle_of(covariance(rings_).first)) % 180;
  const Steps on_faces_{Parts, Independent, KernelFaces};

  FaceSheet* eigenfaces_ = add_picture(on_faces_, 30, new FaceSheet);
  QWidget* gap_ = add_picture(on_faces_, 1, new QWidget);
  FaceSheet* others_ = add_picture(on_faces_, 30, new FaceSheet);
  PlaneView* cloud_ = add_picture({Rings, KernelRings}, 1, new PlaneView(tr("Two rings")));
  Plot* weights_ = add_picture({Rings, KernelRings}, 1, named("weights", new Plot));
  LabelledSlider* angle_ =
      add_slider("angle", {Rings}, tr("Angle"), {0, 180, 1, degrees, principal_});
  LabelledSlider* width_ =
      add_slider("width", {KernelRings}, tr("Width σ"),
                 {0.5, 4.5, 0.1, [](double width) { return decimal(width, 1); }, 1.5});
  LabelledSlider* doublings_ =
      add_slider("doublings", {KernelFaces}, tr("Width σ"), {-3, 2, 1, doubled});
  LabelledSlider* count_ = add_slider("count", on_faces_, tr("Components"), {3, 24, 1, {}, 15});
};

}  // namespace

Lesson* beyond_lesson(Document& document) { return new BeyondLesson(document); }

}  // namespace eigenface::ui
