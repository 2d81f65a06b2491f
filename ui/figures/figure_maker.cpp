#include "ui/figures/figure_maker.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/exchange/strip.h"
#include "ui/figures/scores/evaluation_words.h"
#include "ui/widgets/drawing/small_print.h"

namespace eigenface::ui {

namespace {

DataNeeds needs_of(const FigureSpec& spec, int images) {
  constexpr int kMostForWholeBasis = 1000;
  DataNeeds needs{.evaluates = spec.tests()};
  // Mirrored copies can double the rank.
  const int whole = 2 * images;
  for (const std::vector<int>& asked : {spec.counts(), spec.components(whole)}) {
    for (const int number : asked)
      needs.components = std::max(needs.components, std::min(number, whole));
  }
  const bool wants_more = needs.components > DataNeeds{}.components ||
                          (kind_named(spec.kind).needs == FigureKind::Needs::WholeBasis &&
                           !spec.has(Field::K) && !spec.has(Field::Pcs));
  if (wants_more && images <= kMostForWholeBasis)
    needs.components = std::max(needs.components, whole);
  return needs;
}

}  // namespace

MadeFigure make_figure(const Project& project, const FigureSpec& spec, const FaceFinder& finder,
                       const Job& job, std::shared_ptr<const FigureData> earlier) {
  const DataNeeds needs = needs_of(spec, project.faces.size());
  if (!earlier || !earlier->needs.covers(needs))
    earlier = std::make_shared<FigureData>(project, finder, job, needs);
  FigureMaker maker(*earlier, spec, finder, job);
  Figure figure = maker.make();
  QStringList notes = maker.notes() + earlier->notes;
  notes.removeDuplicates();
  return {std::move(figure), notes, earlier};
}

Figure FigureMaker::make() {
  const FigureKind& kind = kind_named(spec_.kind);
  const bool tests = spec_.tests();
  if (tests && !data_.evaluation)
    throw Error(ErrorKind::TooFewImages, Message(data_.obstacle.toStdString()));
  if (basis().count() == 0 && kind.word != "mean_face") {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("This figure needs at least two different pictures to train on."));
  }
  Figure figure = kind.make(*this);
  figure.name = kind.word;
  if (spec_.has(Field::Title)) figure.title = spec_.text(Field::Title);
  const QString split = EvaluationWords::setting(data_.protocol);
  if (!tests) {
    QString count = tr("Training images: %1").arg(basis().samples);
    if (std::ranges::any_of(data_.faces().images, &FaceImage::held_out))
      count += " (" + split + ')';
    figure.credit = small_print(data_.faces(), model().recipe, count);
  } else if (kind.word != "comparison") {
    figure.credit = small_print(data_.faces(), evaluation().recipe,
                                split + " · " + EvaluationWords::tally(evaluation()));
  }
  return figure;
}

std::vector<int> FigureMaker::chosen_components(int rank) {
  std::vector<int> chosen = spec_.components(rank);
  const bool too_many = std::erase_if(chosen, [rank](int number) { return number > rank; }) > 0;
  if (chosen.empty()) {
    throw Error(ErrorKind::BadOption, Message::tr("Choose components from 1 to {0}.").with(rank));
  }
  if (too_many && spec_.has(Field::Pcs))
    notes_ << tr("There are only %1 components, so the others are left out.").arg(rank);
  return chosen;
}

std::vector<int> FigureMaker::chosen_counts() {
  const int rank = basis().count();
  const std::vector<int> asked = spec_.counts();
  if (std::ranges::any_of(asked, [rank](int k) { return k > rank; }))
    notes_ << tr("These training images give only %1 components, so k stops there.").arg(rank);
  return counts_within(asked, rank);
}

void FigureMaker::keep_points(Chart& chart, std::vector<int> places) {
  if (places.empty()) return;
  std::ranges::sort(places);
  for (Series& series : chart.series) {
    const std::vector<double> all = std::exchange(series.y, {});
    for (const int place : places) series.y.push_back(all[place - qRound(series.x.front())]);
    series.x.assign(places.begin(), places.end());
    if (places.size() <= 50) series.style = Series::Style::LineAndPoints;
  }
  std::erase_if(chart.markers, [&](const Marker& marker) { return marker.value > places.back(); });
}

void FigureMaker::check_room(std::size_t pictures) {
  if (pictures <= kMostPictures) return;
  throw Error(ErrorKind::TooLarge,
              Message::tr("That makes {0} pictures, and a figure holds at most {1}.")
                  .with(pictures, kMostPictures));
}

Figure FigureMaker::sheet(const QString& title, const std::vector<CaptionedPicture>& pictures,
                          std::optional<Sheet> numbers, const QString& caption, int columns) const {
  const int count = static_cast<int>(pictures.size());
  if (spec_.number(Field::Columns) > 0) columns = spec_.number(Field::Columns);
  columns = std::min(columns > 0 ? columns : usual_columns(count), count);
  const QSize shape = pictures.front().image.size();
  const int least = shape.width() > shape.height() ? 192 : 92;
  Figure figure = contact_sheet(title, pictures, columns, std::clamp(400 / columns, least, 276));
  figure.numbers = std::move(numbers);
  figure.caption = caption;
  return figure;
}

}  // namespace eigenface::ui
