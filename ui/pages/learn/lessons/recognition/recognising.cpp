#include <algorithm>
#include <span>
#include <vector>

#include "core/lessons/verdict_examples.h"
#include "ui/pages/learn/lesson.h"

namespace eigenface::ui {

namespace {

using lessons::VerdictExamples;

class RecognisingLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::RecognisingLesson)
  enum Step { Nearest, FourCases, Wall };

 public:
  explicit RecognisingLesson(Document& document) : Lesson(document, {"probe"}) {
    connect(plot_, &Plot::marker_moved, this, [this] {
      limits_ = {plot_->chart().markers[0].value, plot_->chart().markers[1].value};
      redraw();
    });
  }

 private:
  LiveValues present() override {
    const int k = std::max(1, document().components());
    const auto judge = [k, finder = document().finder()](const FaceSet& faces, const Job& job) {
      return lessons::make_verdict_examples(faces, k, *finder, job);
    };
    const auto examples =
        study("cases", {.images = 240, .people = 24, .held_out = true}, judge, {k});
    if (!examples) return {};
    if (take_fresh("cases")) limits_ = examples->model.thresholds();
    const int index = choose("probe", tr("Probe"), static_cast<int>(examples->probes.size()));
    if (step() == Nearest) return present_nearest(*examples, index);
    return step() == Wall ? present_wall(*examples, index) : present_cases(*examples, index);
  }

  LiveValues present_nearest(const VerdictExamples& examples, int index) {
    const Recognition& seen = examples.probes[index];
    const Gallery& gallery = *examples.model.gallery;
    const std::string& person = examples.split.probes[index].person;
    std::vector<Tile> tiles{{to_qimage(seen.face), tr("Probe")}};
    for (const Neighbor& neighbor : seen.neighbors) {
      const GalleryEntry& entry = gallery.entries[neighbor.entry];
      tiles.push_back({to_qimage(*examples.split.gallery.images[entry.image].original),
                       QString(entry.person == person ? "✓ " : "✗ ") + whole(neighbor.distance)});
    }
    show_tiles(sketch(1, tr("%1, and the nearest").arg(QString::fromStdString(person))), tiles);

    Series others{{}, {}, {}, Series::Style::Points, Ink::Grey, 6, 0.6};
    Series own{tr("Same person"), {}, {}, Series::Style::Points, Ink::Blue, 8};
    Series probe{tr("Probe"), {}, {}, Series::Style::Points, Ink::Orange, 11};
    Series nearest{tr("Nearest"), {}, {}, Series::Style::Rings, Ink::Text, 12};
    const auto add = [](Series& series, std::span<const float> weights) {
      series.x.push_back(weights.empty() ? 0 : weights[0]);
      series.y.push_back(weights.size() > 1 ? weights[1] : 0);
    };
    for (int i = 0; i < std::ssize(gallery.entries); ++i) {
      add(gallery.entries[i].person == person ? own : others, gallery.projections.weights.row(i));
    }
    add(probe, seen.projection.weights);
    if (!seen.neighbors.empty())
      add(nearest, gallery.projections.weights.row(seen.neighbors[0].entry));
    place(1, plot_)->set_chart({.title = tr("The probe in face space"),
                                .x = {tr("Weight z₁ (grey levels)")},
                                .y = {tr("Weight z₂ (grey levels)")},
                                .series = {others, own, probe, nearest}});
    return {{"k", whole(examples.model.recipe.components)},
            {"gallery", whole(examples.split.gallery.size())},
            {"distance", seen.neighbors.empty() ? "…" : whole(seen.neighbors[0].distance)}};
  }

  static QImage rebuilt(const Model& model, const Recognition& seen) {
    return levels_image(reconstruct(*model.basis, seen.projection.weights), seen.face.size);
  }

  LiveValues present_cases(const VerdictExamples& examples, int index) {
    constexpr double kOpen = Region::kOpen;
    const auto [match, residual] = limits_;
    Chart chart{tr("The four cases"),
                {tr("d: distance from the nearest person"), Axis::Scale::Linear, 0},
                {tr("ε: distance from face space"), Axis::Scale::Linear, 0}};
    chart.regions = {{tr("Friend"), Ink::Green, -kOpen, match, -kOpen, residual},
                     {tr("Stranger"), Ink::Blue, match, kOpen, -kOpen, residual},
                     {tr("Disguise"), Ink::Orange, -kOpen, match, residual, kOpen},
                     {tr("Clutter"), Ink::Red, match, kOpen, residual, kOpen}};
    chart.markers = {{Qt::Vertical, match, {}, true}, {Qt::Horizontal, residual, {}, true}};
    Model model = examples.model;
    model.manual_thresholds = limits_;
    const Recognizer recognizer(model, *document().finder());
    const QStringList verdicts{tr("Known"), tr("Unknown"), tr("Not a face")};
    std::vector<Tile> pictures;
    std::vector<Tile> answers;
    Series rings{{}, {}, {}, Series::Style::Rings, Ink::Text, 16};
    double highest = examples.model.thresholds().residual;
    for (int kind = 0; const Region& region : chart.regions) {
      const std::vector<Recognition>& of_kind = examples.cases[kind++];
      if (of_kind.empty()) continue;  // Two people leave no stranger.
      Series& dots =
          chart.series.emplace_back(Series{{}, {}, {}, Series::Style::Points, region.ink, 7});
      for (const Recognition& example : of_kind) {
        dots.x.push_back(example.match);
        dots.y.push_back(example.residual);
        highest = std::max(highest, example.residual);
      }
      const Recognition seen = recognizer.recognize_prepared(of_kind[index % of_kind.size()].face);
      pictures.push_back({to_qimage(seen.face), region.label});
      answers.push_back({rebuilt(model, seen), verdicts[static_cast<int>(seen.verdict)]});
      rings.x.push_back(seen.match);
      rings.y.push_back(seen.residual);
    }
    chart.y.maximum = 1.15 * highest + 1;  // Room for the regions' names.
    chart.series.push_back(rings);
    pictures.insert(pictures.end(), answers.begin(), answers.end());
    show_tiles(sketch(1, tr("Each picture, and below it rebuilt")), pictures,
               static_cast<int>(answers.size()));
    place(1, plot_)->set_chart(chart);
    return {{"residual_limit", figure(residual)}, {"match_limit", figure(match)}};
  }

  LiveValues present_wall(const VerdictExamples& examples, int index) {
    const Recognition& face = examples.probes[index];
    const Recognition& wall = examples.wall;
    show_tiles(sketch(1, tr("Each picture, and below it rebuilt")),
               {{to_qimage(face.face), tr("Friend")},
                {to_qimage(wall.face), tr("Wall")},
                {rebuilt(examples.model, face)},
                {rebuilt(examples.model, wall)}},
               2);
    const double limit = examples.model.thresholds().residual;
    const std::vector<Bar> bars{{tr("Friend"), face.residual, Ink::Green, whole(face.residual)},
                                {tr("Wall"), wall.residual, Ink::Orange, whole(wall.residual)},
                                {tr("The limit"), limit, Ink::Grey, whole(limit)}};
    show_bars(sketch(1, tr("ε: distance from face space")), bars, std::max(limit, wall.residual));
    return {
        {"friend", whole(face.residual)}, {"wall", whole(wall.residual)}, {"limit", whole(limit)}};
  }

  Thresholds limits_;  // As dragged.
  Plot* plot_ = add_picture("plot", new Plot);
};

}  // namespace

Lesson* recognising_lesson(Document& document) { return new RecognisingLesson(document); }

}  // namespace eigenface::ui
