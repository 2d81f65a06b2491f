// The figures that show the faces and their basis.

#include <algorithm>

#include "core/base/error.h"
#include "ui/document/text.h"
#include "ui/figures/basis/basis_charts.h"
#include "ui/figures/basis/scatter.h"
#include "ui/figures/figure_maker.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

namespace {

ColourMap map_of(const FigureSpec& spec) {
  return spec.text(Field::Colours) == "grey" ? ColourMap::Grey : ColourMap::Diverging;
}

}  // namespace

Figure FigureMaker::faces() {
  const std::vector<int> members = chosen_members();
  check_room(members.size());
  const QString captions = spec_.text(Field::Captions);
  std::vector<CaptionedPicture> pictures;
  Sheet numbers{{"image", "person", "held_out"}};
  for (const int member : members) {
    const GalleryEntry& entry = cloud().members[member].entry;
    pictures.push_back({cloud().picture(member), {}});
    if (captions != "none")
      pictures.back().caption << QString::fromStdString(captions == "name" ? entry.name
                                                                           : entry.person);
    numbers.rows.push_back(
        {entry.name, entry.person, cloud().members[member].held_out ? 1.0 : 0.0});
  }
  return sheet(tr("Faces"), pictures, numbers, tr("The images as the model sees them."));
}

Figure FigureMaker::mean_face() {
  return sheet(
      tr("Mean face"), {{levels_image(basis().mean, model().recipe.size), {}}}, {},
      tr("The average of the training images, pixel by pixel. It is subtracted from every face."));
}

std::vector<CaptionedPicture> FigureMaker::directions(
    int rank, const std::function<CaptionedPicture(int number)>& picture_of) {
  const std::vector<int> chosen = chosen_components(rank);
  check_room(chosen.size());
  const CaptionedPicture mean{levels_image(basis().mean, model().recipe.size), {tr("Mean face")}};
  std::vector<CaptionedPicture> pictures;
  for (const int number : chosen) {
    pictures.push_back(number == FigureSpec::kMean ? mean : picture_of(number));
    if (spec_.text(Field::Captions) == "none") pictures.back().caption.clear();
  }
  return pictures;
}

Figure FigureMaker::eigenfaces() {
  const QString captions = spec_.text(Field::Captions);
  Sheet numbers{{"component", "eigenvalue", "share_of_variance"}};
  const auto pictures = directions(basis().count(), [&](int number) -> CaptionedPicture {
    const double eigenvalue = basis().eigenvalues[number - 1];
    const double share = eigenvalue / basis().total_variance;
    numbers.rows.push_back({1.0 * number, eigenvalue, share});
    QStringList caption{tr("Eigenface %1").arg(number)};
    if (captions == "share") caption << percent(share, share < 1e-3 ? 3 : share < 1e-2 ? 2 : 1);
    if (captions == "eigenvalue")
      caption << QString("λ = %L1").arg(eigenvalue, 0, 'f', eigenvalue < 100 ? 3 : 0);
    return {signed_image(basis().components.row(number - 1), model().recipe.size, map_of(spec_)),
            caption};
  });
  const QString title = captions == "share" ? tr("Eigenfaces, with their shares of the variance")
                        : captions == "eigenvalue" ? tr("Eigenfaces, with their eigenvalues")
                                                   : tr("Eigenfaces");
  return sheet(
      title, pictures, numbers,
      tr("The directions in which the training faces vary, numbered by falling variance. Each "
         "is stretched to the full range, with zero in the middle."));
}

Figure FigureMaker::fisherfaces() {
  const std::vector<double>& separations = model().fisher.separations;
  if (separations.empty()) {
    throw Error(ErrorKind::Unsupported, Message::tr("This recipe has no Fisherfaces."),
                Message::tr("Choose the method fisherfaces."));
  }
  Sheet numbers{{"fisherface", "separation"}};
  const auto pictures = directions(static_cast<int>(separations.size()), [&](int number) {
    const double separation = separations[number - 1];
    numbers.rows.push_back({1.0 * number, separation});
    return CaptionedPicture{
        signed_image(fisherface(model(), number - 1), model().recipe.size, map_of(spec_)),
        {tr("Fisherface %1").arg(number), QString("%1×").arg(separation, 0, 'f', 1)}};
  });
  return sheet(tr("Fisherfaces, with how well they separate people"), pictures, numbers,
               tr("Along each, people differ so many times as much as each one's own images do."));
}

Figure FigureMaker::spectrum() {
  Chart chart = BasisCharts::spectrum(model());
  if (!model().recipe.standardize) chart.y.label = tr("Eigenvalue (grey levels²)");
  if (spec_.text(Field::Axis) == "linear") chart.y = {chart.y.label, Axis::Scale::Linear, 0};
  if (spec_.has(Field::Pcs)) {
    std::vector<int> chosen = chosen_components(basis().count());
    if (std::ranges::count(chosen, FigureSpec::kMean) > 0)
      throw Error(ErrorKind::BadOption,
                  Message::tr("Choose components from 1 to {0}.").with(basis().count()));
    chart.x.minimum.reset();
    keep_points(chart, std::move(chosen));
  }
  return to_figure(chart);
}

Figure FigureMaker::cumulative_variance() {
  Chart chart = BasisCharts::cumulative(model());
  chart.markers.front().label += ": " + percent(variance_share(basis(), model().recipe.span()));
  keep_points(chart, chosen_counts());
  return to_figure(chart);
}

Figure FigureMaker::scatter() {
  const std::vector<SpaceAxis> axes = Plane::component_axes(basis());
  const std::vector<int> pair = spec_.components(basis().count());
  const auto is_axis = [&](int number) { return number >= 1 && number <= std::ssize(axes); };
  if (pair.size() != 2 || pair[0] == pair[1] || !std::ranges::all_of(pair, is_axis)) {
    throw Error(ErrorKind::BadOption,
                Message::tr("Choose two different components from 1 to {0}, such as 1,2.")
                    .with(axes.size()));
  }
  const auto shown = spec_.has(Field::Faces)
                         ? std::make_shared<const FaceCloud>(part_of(cloud(), chosen_members()))
                         : data_.cloud;
  Figure figure =
      Scatter(shown, {axes[pair[0] - 1], axes[pair[1] - 1]}, spec_.text(Field::Marks) == "faces")
          .figure();
  const bool only_test = std::ranges::all_of(shown->members, &FaceCloud::Member::held_out);
  figure.title =
      (only_test ? tr("Test images on components %1 and %2") : tr("Faces on components %1 and %2"))
          .arg(pair[0])
          .arg(pair[1]);
  figure.caption =
      tr("Each face at two of its weights, in standard deviations, coloured by person.");
  return figure;
}

}  // namespace eigenface::ui
