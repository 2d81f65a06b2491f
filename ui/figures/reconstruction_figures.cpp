// The figures that rebuild faces from k eigenfaces.

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/exchange/opening.h"
#include "core/exchange/strip.h"
#include "core/output/paths.h"
#include "core/recognition/preparation.h"
#include "core/reconstruction/reconstruction.h"
#include "core/reconstruction/series.h"
#include "ui/document/text.h"
#include "ui/figures/basis/basis_charts.h"
#include "ui/figures/figure_maker.h"
#include "ui/widgets/drawing/small_print.h"

namespace eigenface::ui {

namespace {

std::vector<int> usual_counts(int most) {
  std::vector<int> counts{1, 5, 10, 25, 50, 100};
  std::erase_if(counts, [most](int k) { return k >= most; });
  counts.push_back(most);
  return counts;
}

/// The first training face, then the first and the middle held-out one.
std::vector<int> usual_members(const FaceCloud& cloud) {
  const auto trained =
      static_cast<int>(std::ranges::count(cloud.members, false, &FaceCloud::Member::held_out));
  const auto first = std::ranges::find_if(
      cloud.members, [](const auto& member) { return member.entry.image >= 0; });
  std::vector<int> members{static_cast<int>(first - cloud.members.begin()), trained,
                           (trained + cloud.size()) / 2};
  std::erase_if(members, [&](int i) { return i >= cloud.size(); });
  members.erase(std::unique(members.begin(), members.end()), members.end());
  return members;
}

}  // namespace

std::vector<FramedPicture> FigureMaker::framed(const QString& source) {
  const FaceSet set = open_pictures(source.toStdString(), model().recipe.color, job_);
  if (!set.skipped.empty()) notes_ << FigureData::skipped_note(set);
  std::vector<FramedPicture> pictures =
      frame_pictures(set, Recognizer(model(), finder_), cloud().faces, job_);
  for (FramedPicture& picture : pictures) picture.name = shared_path(picture.name, set.source);
  if (names_one_picture(source.toStdString()))
    pictures.front().name = to_path(source).filename().string();
  return pictures;
}

std::vector<FramedPicture> FigureMaker::faces_to_rebuild() {
  std::vector<int> members;
  if (spec_.has(Field::Faces)) {
    members = chosen_members();
  } else if (!spec_.has(Field::Pictures)) {
    members = usual_members(cloud());
  }
  std::vector<FramedPicture> faces;
  for (const int member : members) {
    if (cloud().members[member].entry.image < 0) continue;
    const FaceImage& image = cloud().faces.images[cloud().members[member].entry.image];
    const bool is_known =
        image.person.empty() ||
        std::ranges::count(model().gallery->entries, image.person, &GalleryEntry::person) > 0;
    faces.push_back({image.name, prepare_face(image, model().recipe).value(),
                     !image.held_out ? Familiarity::Trained
                     : is_known      ? Familiarity::UnseenFace
                                     : Familiarity::UnseenPerson});
  }
  for (const QString& source : spec_.pictures())
    std::ranges::move(framed(source), std::back_inserter(faces));
  if (faces.empty()) {
    throw Error(ErrorKind::TooFewImages, Message::tr("This model came without images."),
                Message::tr("Give it other pictures to rebuild."));
  }
  return faces;
}

Figure FigureMaker::reconstructions() {
  const std::vector<int> counts =
      spec_.has(Field::K) ? chosen_counts() : usual_counts(basis().count());
  const std::vector<FramedPicture> faces = faces_to_rebuild();
  check_room(faces.size() * (counts.size() + 1));
  const std::string measure = spec_.text(Field::Captions).toStdString();
  std::vector<CaptionedPicture> pictures;
  Sheet numbers{{"image", "group", "components", "mse", "rmse", "psnr"}};
  for (const FramedPicture& face : faces) {
    job_.throw_if_stopped();
    const std::vector<StripTile> tiles = reconstruction_strip(basis(), face, counts, measure);
    std::ranges::move(captioned(tiles), std::back_inserter(pictures));
    for (std::size_t i = 0; i < counts.size(); ++i) {
      const double mse = tiles[i + 1].mse;
      numbers.rows.push_back({face.name, name_of(face.familiarity), 1.0 * counts[i], mse,
                              std::sqrt(mse), psnr_of(mse) ? Sheet::Cell(*psnr_of(mse)) : ""});
    }
  }
  return sheet(
      tr("Original, and its reconstructions from k eigenfaces"), pictures, numbers,
      tr("Each original, then the mean plus its first k weighted eigenfaces. MSE is the mean "
         "squared error over all pixels, and RMSE its root, in grey levels."),
      static_cast<int>(counts.size()) + 1);
}

Figure FigureMaker::error_by_k() {
  Chart chart = BasisCharts::errors(data_.errors, model().recipe);
  // So that they differ when printed in grey.
  if (!chart.series.empty()) chart.series.front().style = Series::Style::Dashed;

  // Each set that is given makes its own curves; single pictures are pooled.
  std::map<std::pair<QString, Familiarity>, std::vector<Image>> groups;
  for (const QString& source : spec_.pictures()) {
    const QString set = names_one_picture(source.toStdString())
                            ? tr("Pictures")
                            : set_name({.images = {}, .source = source.toStdString()});
    for (FramedPicture& picture : framed(source)) {
      if (!picture.is_own) groups[{set, picture.familiarity}].push_back(std::move(picture.face));
    }
  }
  if (spec_.has(Field::Pictures) && groups.empty())
    notes_ << tr("The other pictures are all in this set already, so they add no curve.");
  const QStringList plural{{}, tr("Unseen faces"), tr("Unseen people"), tr("Non-faces")};
  const std::array inks{Ink::Blue, Ink::Green, Ink::Purple, Ink::Red, Ink::Sky, Ink::Yellow};
  for (std::size_t added = 0; const auto& [key, faces] : groups) {
    ByteMatrix rows(static_cast<int>(faces.size()), basis().dimensions());
    for (int r = 0; r < rows.rows(); ++r) rows.set_row(r, faces[r].pixels);
    const std::vector<double> errors = error_curve(basis(), rows, job_);
    chart.series.push_back(
        {QString("%1 (%2: %3)")
             .arg(plural[static_cast<int>(key.second)], key.first, QString::number(faces.size())),
         counting_from(0, errors.size()), errors, Series::Style::Line,
         inks[added++ % inks.size()]});
  }

  if (spec_.has(Field::K)) chart.markers.clear();
  keep_points(chart, chosen_counts());
  if (spec_.text(Field::Measure) == "mse") {
    chart.y.label = tr("Mean squared error (grey levels²)");
    for (Series& series : chart.series) {
      for (double& error : series.y) error *= error;
    }
  }
  // The training faces end at zero, but for rounding.
  if (spec_.text(Field::Axis) == "log") chart.y = {chart.y.label, Axis::Scale::Log, 1};
  if (chart.series.size() == 1) chart.title = tr("Reconstruction error of the training faces");
  return to_figure(chart);
}

}  // namespace eigenface::ui
