#include <algorithm>
#include <numeric>

#include "core/features/crowd.h"
#include "core/lessons/patch_study.h"
#include "ui/pages/learn/lesson.h"

namespace eigenface::ui {

namespace {

using lessons::PatchStudy;

QImage filter_image(std::span<const float> filter) {
  return signed_image(filter, {kPatchSide, kPatchSide}, ColourMap::Diverging)
      .scaled(20 * kPatchSide, 20 * kPatchSide);
}

/// Each code in a colour of its own, since their order means nothing.
QImage code_image(const Image& face) {
  const Image codes = patch_codes(face, shipped_crowd().filters).front();
  const auto [width, height] = codes.size;
  QImage image(codes.pixels.data(), width, height, width, QImage::Format_Indexed8);
  for (int code = 0; code < kPatchCodes; ++code)
    image.setColor(code, light_colours().category(code).rgb());
  return image.convertToFormat(QImage::Format_RGB32).scaled(4 * image.size());
}

class PatchesLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::PatchesLesson)
  enum Step { Shift, Filters, Count, TheCrowd };

 public:
  using Lesson::Lesson;

 private:
  LiveValues present() override {
    const auto made =
        study("patches", {.images = 80, .people = 16, .held_out = true}, lessons::study_patches);
    if (!made) return {};
    if (step() == Filters) return present_filters(*made);
    return step() == TheCrowd ? present_crowd(*made) : present_shift(*made);
  }

  LiveValues present_shift(const PatchStudy& study) {
    const int shift = whole_slider("shift", tr("Shift (pixels)"), 0, PatchStudy::kMostShift, 2);
    const Image face = study.shifted(0);
    const Image moved = study.shifted(shift);
    const QString caption = tr("Shifted by %1").arg(shift);
    if (step() == Count) {
      show_tiles(sketch(5, tr("A code for each pixel")),
                 {{code_image(face), tr("A face")}, {code_image(moved), caption}});
    } else {
      std::vector<float> difference(face.pixels.size());
      std::ranges::transform(moved.pixels, face.pixels, difference.begin(), std::minus<float>());
      show_tiles(sketch(5), {{to_qimage(face), tr("A face")},
                             {to_qimage(moved), caption},
                             {signed_image(difference, face.size, ColourMap::Diverging, 100),
                              tr("Difference")}});
    }
    if (!asking()) show_chart(4, shift_chart(study, shift));
    const auto tie = std::ranges::find_if(study.by_pixels, [](double share) { return share >= 1; });
    return {{"shift", whole(shift)},
            {"pixels", percent(study.by_pixels[shift], 0)},
            {"patches", percent(study.by_patches[shift], 0)},
            {"tie", tie == study.by_pixels.end() ? "> " + whole(PatchStudy::kMostShift)
                                                 : QString::number(tie - study.by_pixels.begin())},
            {"features", whole(kPatchFeatures)}};
  }

  Chart shift_chart(const PatchStudy& study, int shift) const {
    const std::vector<double> shifts = counting_from(0, study.by_pixels.size());
    Chart chart{
        .title = tr("What a shift costs"),
        .x = {tr("Shift (pixels)"), Axis::Scale::Whole},
        .y = {tr("Distance; someone else is at 100%"), Axis::Scale::Percent, 0},
        .series = {{tr("Pixels"), shifts, study.by_pixels, Series::Style::Line, Ink::Orange}},
        .markers = {{Qt::Horizontal, 1, {}, false, Ink::Grey}, {Qt::Vertical, 1.0 * shift}}};
    if (step() == Count) chart.series.push_back({tr("Patches"), shifts, study.by_patches});
    if (guess())
      chart.series.push_back(
          {tr("Your guess"), {*guess()}, {1}, Series::Style::Points, Ink::Purple, 13});
    return chart;
  }

  LiveValues present_filters(const PatchStudy& study) {
    const int chosen = choose("filter", tr("Eigenpatch"), kFirstFilters);
    const bool own = toggle("own_filters", tr("Learn them from these faces"), false);
    const Matrix<float>& filters = own ? study.filters.first : shipped_crowd().filters.first;
    std::vector<Tile> tiles;
    for (int j = 0; j < filters.rows(); ++j) {
      tiles.push_back({filter_image(filters.row(j)), (j == chosen ? "▲ " : "") + whole(j + 1)});
    }
    show_tiles(sketch(5, tr("Eigenpatches")), tiles);
    const Image face = study.shifted(0);
    show_tiles(
        sketch(5),
        {{to_qimage(face), tr("A face")},
         {signed_image(filter_response(face, filters.row(chosen)), face.size, ColourMap::Diverging),
          tr("Weights on number %1").arg(chosen + 1)}});
    return {{"j", whole(chosen + 1)},
            {"side", whole(kPatchSide)},
            {"D", whole(kPatchSide * kPatchSide)}};
  }

  LiveValues present_crowd(const PatchStudy& study) {
    const Matrix<float>& cosines =
        toggle("crowd", tr("Take the crowd away"), true) ? study.less_crowd : study.plain;
    Series others{tr("Anyone else"), {}, {}, Series::Style::Points, Ink::Orange, 6, 0.5};
    Series own{tr("Same person"), {}, {}, Series::Style::Points, Ink::Blue, 8};
    double before = 0;
    for (int i = 0; i < cosines.rows(); ++i) {
      for (int j = 0; j < cosines.columns(); ++j) {
        const bool same = study.split.probes[i].person == study.split.gallery.images[j].person;
        Series& series = same ? own : others;
        series.x.push_back(i + (same ? 1.1 : 0.9));
        series.y.push_back(cosines(i, j));
        if (!same) before += study.plain(i, j);
      }
    }
    show_chart(4, {.title = tr("Each probe against every known face"),
                   .x = {tr("Probe"), Axis::Scale::Whole},
                   .y = {tr("Likeness (cosine)"), Axis::Scale::Linear, -0.2, 1},
                   .series = {others, own}});
    const auto mean = [](const Series& series) {
      return decimal(std::accumulate(series.y.begin(), series.y.end(), 0.0) /
                     static_cast<double>(series.y.size()));
    };
    return {{"own", mean(own)},
            {"others", mean(others)},
            {"before", decimal(before / static_cast<double>(others.y.size()))},
            {"r", whole(shipped_crowd().components.rows())}};
  }
};

}  // namespace

Lesson* patches_lesson(Document& document) { return new PatchesLesson(document); }

}  // namespace eigenface::ui
