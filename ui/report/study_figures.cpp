#include "ui/report/study_figures.h"

#include <QPainter>
#include <algorithm>

#include "core/evaluation/curves.h"
#include "core/recognition/preparation.h"
#include "ui/charts/error_chart.h"
#include "ui/charts/figures/confusion.h"
#include "ui/charts/figures/contact_sheet.h"
#include "ui/charts/figures/evaluation_words.h"
#include "ui/charts/figures/scatter.h"
#include "ui/charts/figures/trial_pictures.h"
#include "ui/charts/variance_charts.h"
#include "ui/document/text.h"
#include "ui/widgets/images.h"
#include "ui/widgets/recipe_words.h"

namespace eigenface::ui {

namespace {

constexpr int kMontageFaces = 24;
constexpr int kMostMistakesShown = 24;

Sheet numbers_of(const Evaluation& evaluation, const std::string& curve) {
  const std::vector<Curve> curves = curves_of(evaluation);
  return std::ranges::find(curves, curve, &Curve::name)->sheet;
}

std::vector<int> strip_counts(int most) {
  std::vector<int> counts;
  for (const int k : {1, 5, 10, 25, 50, 100}) {
    if (k < most) counts.push_back(k);
  }
  counts.push_back(most);
  return counts;
}

/// The first training face, then the first and the middle held-out one.
std::vector<int> strip_members(const FaceCloud& cloud) {
  const auto trained =
      static_cast<int>(std::ranges::count(cloud.members, false, &FaceCloud::Member::held_out));
  std::vector<int> members{0, trained, (trained + cloud.size()) / 2};
  std::erase_if(members,
                [&](int i) { return i >= cloud.size() || cloud.members[i].entry.image < 0; });
  members.erase(std::unique(members.begin(), members.end()), members.end());
  return members;
}

}  // namespace

std::vector<Figure> StudyFigures::of(const Study& study) {
  StudyFigures maker(study);
  maker.setting_ = RecipeWords::summary(study.model().recipe);
  maker.add_mean_face();
  if (study.model().basis->count() > 0) {
    maker.add_eigenfaces();
    maker.add_variance();
    maker.add_reconstructions();
  }
  if (!study.errors.training.empty()) maker.add_error_by_k();
  if (study.model().basis->count() > 1) maker.add_scatter();
  if (study.evaluation) {
    maker.setting_ = RecipeWords::summary(study.evaluation->recipe) + ". " +
                     EvaluationWords::describe(study.evaluation->protocol);
    maker.add_curves(*study.evaluation);
    maker.add_mistakes(*study.evaluation);
  }
  return std::move(maker.figures_);
}

std::vector<Figure> StudyFigures::comparing(const std::vector<Overlay>& recipes) {
  if (recipes.size() < 2) return {};
  QStringList caption;
  for (const Overlay& recipe : recipes) {
    caption << QString("%1: %2 (%3).")
                   .arg(recipe.name, EvaluationWords::score(*recipe.evaluation),
                        RecipeWords::summary(recipe.evaluation->recipe));
  }
  caption << tr(
      "These were compared in the window, so the command above does not make this figure.");
  const int components = recipes.front().evaluation->recipe.components;
  std::vector<Figure> figures;
  const auto add_chart = [&](const QString& name, const Chart& chart) {
    figures.push_back({chart, to_sheet(chart), "compared_" + name, caption.join(' ')});
  };
  add_chart("accuracy_by_k", EvaluationCharts::accuracy_by_k(recipes, components));
  add_chart("rank_curve", EvaluationCharts::rank_curve(recipes));
  add_chart("roc", EvaluationCharts::roc(recipes));
  return figures;
}

void StudyFigures::add(const QString& name, Figure figure, const QString& caption) {
  figure.name = name;
  figure.caption = caption;
  figure.set_credit((setting_ + '\n' + credit_of(study_.faces())).trimmed());
  if (auto* chart = std::get_if<Chart>(&figure.content)) {
    if (!figure.numbers) figure.numbers = to_sheet(*chart);
    for (Marker& marker : chart->markers) marker.draggable = false;
  }
  figures_.push_back(std::move(figure));
}

void StudyFigures::add_mean_face() {
  const CaptionedPicture mean{levels_image(model_.basis->mean, model_.recipe.size),
                              {tr("Training images: %1").arg(model_.basis->samples)}};
  add("mean_face", {contact_sheet(tr("Mean face"), {mean}, 1, 276)},
      tr("The average of the training images, pixel by pixel. It is subtracted from every face."));
}

void StudyFigures::add_eigenfaces() {
  const Basis& basis = *model_.basis;
  std::vector<CaptionedPicture> pictures;
  for (int i = 0; i < std::min(basis.count(), kMontageFaces); ++i) {
    const QString share = percent(basis.eigenvalues[i] / basis.total_variance);
    pictures.push_back({signed_image(basis.components.row(i), model_.recipe.size, ColourMap::Grey),
                        {QString("%1 · %2").arg(i + 1).arg(share)}});
  }
  add("eigenfaces",
      {contact_sheet(tr("Leading eigenfaces, with their shares of variance"), pictures, 8, 92)},
      tr("The directions in which the training faces vary most. Middle grey is zero."));
}

void StudyFigures::add_variance() {
  Chart spectrum = VarianceCharts::spectrum(model_);
  if (!model_.recipe.standardize) spectrum.y.label = tr("Eigenvalue (grey levels²)");
  add("spectrum", {spectrum},
      tr("Each eigenvalue is the variance of the training faces along its eigenface."));
  add("cumulative_variance", {VarianceCharts::cumulative(model_)},
      tr("The share of the total variance that the first k eigenfaces hold."));
}

void StudyFigures::add_reconstructions() {
  const FaceCloud& cloud = *study_.cloud;
  const std::vector<int> counts = strip_counts(model_.basis->count());
  std::vector<CaptionedPicture> pictures;
  for (const int member : strip_members(cloud)) {
    const FaceImage& image = cloud.faces.images[cloud.members[member].entry.image];
    const GreyImage face = prepare_face(image, model_.recipe).value();
    pictures.push_back(
        {to_qimage(face),
         {image.held_out ? tr("Held out") : tr("Trained on"), QString::fromStdString(image.name)}});
    for (const int k : counts) {
      const Reconstruction rebuilt = reconstruct_face(*model_.basis, face, k);
      pictures.push_back({levels_image(rebuilt.levels, face.size),
                          {QString("k = %1").arg(k), tr("RMSE %1").arg(rebuilt.rmse, 0, 'f', 1)}});
    }
  }
  if (pictures.empty()) return;
  add("reconstructions",
      {contact_sheet(tr("Reconstructions from k eigenfaces"), pictures,
                     static_cast<int>(counts.size()) + 1, 92)},
      tr("Each original, then the mean plus its first k weighted eigenfaces. RMSE is the root mean "
         "square error in grey levels. A face that was trained on comes out better than a new "
         "one."));
}

void StudyFigures::add_error_by_k() {
  Chart chart = ErrorChart::of(study_.errors, model_.recipe);
  chart.series.front().style = Series::Style::Dashed;  // So that they differ when printed in grey.
  chart.legend = Qt::AlignBottom | Qt::AlignLeft;
  add("error_by_k", {chart},
      tr("The reconstruction error of the training images, and of images that the basis never "
         "saw."));
}

void StudyFigures::add_scatter() {
  const std::vector<SpaceAxis> axes = Plane::component_axes(*model_.basis);
  add("scatter", Scatter(study_.cloud, {axes[0], axes[1]}).figure(),
      tr("Each face at its first two weights, in standard deviations, coloured by person. Rings "
         "and dashed frames are held-out images."));
}

void StudyFigures::add_curves(const Evaluation& evaluation) {
  const std::vector<Overlay> alone{{&evaluation}};
  add("accuracy_by_k",
      {EvaluationCharts::accuracy_by_k(alone, evaluation.recipe.components),
       numbers_of(evaluation, "accuracy_by_k")},
      tr("How many test images the nearest neighbour names correctly with k components."));
  add("rank_curve", {EvaluationCharts::rank_curve(alone), numbers_of(evaluation, "cmc")},
      tr("How often the right person is among the r nearest people."));
  if (!evaluation.roc.empty()) {
    add("distances", {EvaluationCharts::distances(alone), numbers_of(evaluation, "distances")},
        tr("From each test image to the nearest training image of the same person (genuine), and "
           "of each other person (impostor). No threshold can separate where they overlap."));
    add("roc", {EvaluationCharts::roc(alone), numbers_of(evaluation, "roc")},
        tr("What each threshold on the distance accepts. At the equal error rate, the share of "
           "impostors accepted equals the share of genuine matches rejected."));
  }
  add("confusion_matrix", Confusion(evaluation).figure(),
      tr("Who each test image was taken for. Correct answers lie on the diagonal."));
}

void StudyFigures::add_mistakes(const Evaluation& evaluation) {
  const TrialPictures trials(evaluation);
  const std::vector<Trial> mistakes = trials.mistakes();
  std::vector<CaptionedPicture> pictures;
  for (int i = 0; i < std::min<int>(std::ssize(mistakes), kMostMistakesShown); ++i) {
    pictures.push_back(
        {trials.pair(mistakes[i]), {trials.people(mistakes[i]), trials.images(mistakes[i])}});
  }
  const QString title = pictures.size() == mistakes.size()
                            ? tr("Mistakes: test image and nearest training image")
                            : tr("First %1 of %2 mistakes: test image and nearest training image")
                                  .arg(pictures.size())
                                  .arg(mistakes.size());
  const auto say_none = [](QPainter& painter, const QRectF& area) {
    painter.drawText(area, Qt::AlignCenter, tr("Every test image was named correctly."));
  };
  add("mistakes",
      {pictures.empty() ? Drawing{tr("Mistakes"), {420, 50}, say_none}
                        : contact_sheet(title, pictures, 4, 192),
       numbers_of(evaluation, "mistakes")},
      tr("On the left of each pair is the test image, and on the right the face it was taken "
         "for."));
}

}  // namespace eigenface::ui
