#include <cmath>

#include "core/lessons/power_iteration.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lessons/routes.h"

namespace eigenface::ui {

namespace {

using lessons::PowerIteration;
using lessons::PowerRun;

class IterationLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::IterationLesson)
  enum Step { Multiply, Why, Deflate, Svd };

 public:
  using Lesson::Lesson;

 private:
  LiveValues present() override { return step() == Svd ? present_svd() : present_iteration(); }

  LiveValues present_iteration() {
    const auto iteration = study("powers", {}, lessons::iterate_powers);
    if (!iteration) return {};
    const Basis& basis = iteration->basis;
    const bool deflating = step() == Deflate;
    const int round =
        whole_slider("round", tr("Round"), 0, PowerIteration::kRounds, deflating ? 20 : 3);
    const auto runs = static_cast<int>(iteration->runs.size());
    const int j = deflating ? whole_slider("sought", tr("Eigenface"), 2, runs, 2) - 1 : 0;
    const PowerRun& run =
        iteration->runs[deflating && toggle("deflate", tr("Deflate"), true) ? j : 0];
    const auto picture = [&](std::span<const float> w) {
      return signed_image(w, iteration->size, ColourMap::Grey);
    };
    show_tiles(sketch(5), {{picture(run.guesses.row(0)), tr("Noise")},
                           {picture(run.guesses.row(round)), tr("Round %1").arg(round)},
                           {picture(basis.components.row(j)), tr("Eigenface %1").arg(j + 1)}});
    show_chart(4, step() == Why ? weights_chart(run, round) : angle_chart(run, j, round));
    const double ratio = basis.eigenvalues[1] / basis.eigenvalues[0];
    return {{"t", whole(round)},
            {"j", whole(j + 1)},
            {"angle", decimal(run.degrees_from(j, round), 1) + "°"},
            {"variance", figure(run.variances[round])},
            {"eigenvalue", figure(basis.eigenvalues[j])},
            {"ratio", decimal(ratio)},
            {"shrunk", figure(std::pow(ratio, round))}};
  }

  static Chart angle_chart(const PowerRun& run, int eigenface, int round) {
    Series angles{{}, counting_from(0, run.variances.size()), {}};
    for (int t = 0; t < std::ssize(angles.x); ++t)
      angles.y.push_back(run.degrees_from(eigenface, t));
    return {
        tr("Power iteration"),
        {tr("Round"), Axis::Scale::Whole},
        {tr("Angle to the eigenface (degrees)"), Axis::Scale::Linear, -3, 95},
        {angles, {{}, {1.0 * round}, {angles.y[round]}, Series::Style::Points, Ink::Orange, 12}}};
  }

  static Chart weights_chart(const PowerRun& run, int round) {
    const auto weights = run.weights.row(round);
    Series bars{{}, counting_from(1, weights.size()), {}, Series::Style::Bars};
    for (const double weight : weights) bars.y.push_back(std::abs(weight));
    return {tr("What the guess is made of"),
            {tr("Eigenface"), Axis::Scale::Whole},
            {tr("Size of its weight in the guess"), Axis::Scale::Linear, 0, 1.04},
            {bars}};
  }

  LiveValues present_svd() {
    const auto svd = study("svd", {.images = 40, .pixels = 3000}, lessons::svd_and_small);
    if (!svd) return {};
    const int j = choose("component", tr("Component"), svd->count());
    show_eigenface(sketch(5), *svd, tr("From the SVD"), j);
    show_chart(4, eigenvalue_chart(*svd, tr("From the SVD")));
    return {{"j", whole(j + 1)},
            {"n", whole(svd->samples)},
            {"d", whole(svd->rival.eigenfaces.columns())},
            {"squared", figure(svd->rival.eigenvalues[j])},
            {"eigenvalue", figure(svd->small.eigenvalues[j])}};
  }
};

}  // namespace

Lesson* iteration_lesson(Document& document) { return new IterationLesson(document); }

}  // namespace eigenface::ui
