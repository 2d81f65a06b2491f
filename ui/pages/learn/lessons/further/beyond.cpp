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
  std::vector<Tile> pca_tiles{};
  std::vector<Tile> other_tiles{};
};

std::vector<Tile> tiles_of(const Decomposition& decomposition, Size size) {
  std::vector<Tile> tiles;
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
  explicit BeyondLesson(Document& document) : Lesson(document, {"count"}) {}

 private:
  LiveValues present() override {
    if (step() == Parts) return present_faces(decompose_nmf, tr("NMF: parts"));
    if (step() == Independent)
      return present_faces(decompose_ica, tr("ICA: independent components"));
    if (step() == KernelFaces) return present_faces(decompose_kernel_pca, tr("Kernel PCA"));
    return step() == Rings ? present_direction() : present_kernel();
  }

  LiveValues present_faces(decltype(DecompositionMethod::fit) fit, const QString& title) {
    const double factor = step() == KernelFaces
                              ? std::exp2(slider("doublings", tr("Width σ"), {-3, 2, 1, doubled}))
                              : 1;
    const int count = whole_slider("count", tr("Components"), 3, 24, 15);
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
    show_tiles(sketch(30, tr("PCA: eigenfaces")), both->pca_tiles);
    place(1, gap_);
    show_tiles(sketch(30, title), both->other_tiles);
    const auto first = both->pca.components.row(0);
    const double overlap =
        std::inner_product(first.begin(), first.end(), both->other.components.data(), 0.0);
    return {{"k", whole(both->pca.components.rows())},
            {"pca", decimal(both->pca.rmse.value_or(0), 1)},
            {"other", decimal(both->other.rmse.value_or(0), 1)},
            {"width", whole(both->other.kernel_width.value_or(0))},
            {"overlap", decimal(std::abs(overlap), 3)}};
  }

  LiveValues present_direction() {
    const double principal = qRound(angle_of(covariance(rings_).first)) % 180;
    const double angle = slider("angle", tr("Angle"), {0, 180, 1, degrees, principal});
    const Arrow w{3 * lessons::unit_vector(angle), "w", Ink::Orange};
    return {{"sorted", show_rings(w, weights_along(rings_, angle), tr("Weight z along w"))}};
  }

  LiveValues present_kernel() {
    const auto tenths = [](double value) { return decimal(value, 1); };
    const double width = slider("width", tr("Width σ"), {0.5, 4.5, 0.1, tenths, 1.5});
    const KernelPca fit = fit_kernel_pca(as_rows(rings_), 1, width, Job{}.serial());
    const QString axis = tr("Weight z on the first kernel component");
    return {{"sorted", show_rings({{width}, "σ", Ink::Orange}, fit.scores.values(), axis)},
            {"width", tenths(width)}};
  }

  /// Returns the share that one cut sorts.
  QString show_rings(const Arrow& arrow, std::span<const double> weights, const QString& axis) {
    place(1, cloud_)->set_scene(group_scene(rings_, arrow));
    show_chart(1, group_histogram(weights, {tr("Inner ring"), tr("Outer ring")}, axis));
    return percent(lessons::sorted_by_one_cut(weights), 0);
  }

  const lessons::TwoGroups rings_ = lessons::two_rings();
  PlaneView* cloud_ = add_picture("cloud", new PlaneView(tr("Two rings")));
  QWidget* gap_ = add_picture("gap", new QWidget);
};

}  // namespace

Lesson* beyond_lesson(Document& document) { return new BeyondLesson(document); }

}  // namespace eigenface::ui
