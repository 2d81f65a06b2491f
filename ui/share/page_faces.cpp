#include <QJsonArray>
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/error.h"
#include "core/evaluation/error_curves.h"
#include "core/images/align.h"
#include "core/images/transform.h"
#include "core/output/paths.h"
#include "core/recognition/plan.h"
#include "core/recognition/preparation.h"
#include "core/recognition/samples.h"
#include "ui/share/web_page.h"

namespace eigenface::ui {

namespace {

// These bound the file's size, and the work for one move of the slider.
constexpr int kMostPagePixels = 80'000;
constexpr int kMostPageEigenfaces = 200;
constexpr int kMostBasisValues = 4'000'000;
constexpr int kMostPageFaces = 1000;
constexpr int kMostFaceValues = 13'000'000;

/// Evenly spaced, so that every part of a set that is too large is there.
std::vector<int> positions_to_show(const Project& project) {
  const Model& model = *project.model;
  const std::vector<int> usable =
      usable_images(project.faces, consecutive(0, project.faces.size()), model.recipe.crop);
  const std::size_t room = std::min(kMostPageFaces, kMostFaceValues / model.basis->dimensions());
  std::vector<int> shown(std::min(room, usable.size()));
  for (std::size_t i = 0; i < shown.size(); ++i)
    shown[i] = usable[i * usable.size() / shown.size()];
  return shown;
}

/// Rows of numbers, each rounded to a whole count of its row's step. A pixel is much like those
/// beside and above it, so only the difference from their guess is kept: seven bits to a byte,
/// deflated.
class Packer {
 public:
  explicit Packer(int width) : width_(width) {}

  template <typename Row>
  void add(const Row& row, double step) {
    steps_ << step;
    columns_ = std::ssize(row);
    std::vector<long> counts(width_ + 1);
    for (const double value : row) {
      const auto next = counts.end();
      const long guess = (3 * next[-1] + 3 * next[-width_] - 2 * next[-width_ - 1] + 2) >> 2;
      const long change = counts.emplace_back(std::lround(value / step)) - guess;
      long code = change < 0 ? -2 * change - 1 : 2 * change;
      for (; code > 127; code >>= 7) codes_ += static_cast<char>(code | 128);
      codes_ += static_cast<char>(code);
    }
  }

  QJsonObject packed() const {
    // Qt puts the length before the zlib stream.
    const QString bytes = qCompress(codes_).mid(4).toBase64();
    return {{"steps", steps_}, {"columns", columns_}, {"bytes", bytes}};
  }

 private:
  int width_;
  QJsonArray steps_;
  qint64 columns_ = 0;
  QByteArray codes_;
};

QJsonObject pack_rows(const Model& model, int count, const ByteRows& faces, const Job& job) {
  const Basis& basis = *model.basis;
  const int width = model.recipe.size.width;
  Packer centring(width);
  centring.add(basis.mean, 1.0 / 256);
  centring.add(basis.scale.empty() ? std::vector(basis.mean.size(), 1.0) : basis.scale, 1.0 / 4096);
  Packer eigenfaces(width);
  for (int j = 0; j < count; ++j) {
    // An eigenface's rounding is multiplied by its weight, so the first ones get finer steps.
    const double levels =
        std::max(191.0, 1536 * std::sqrt(basis.eigenvalues[j] / basis.eigenvalues[0]));
    const std::span<const float> eigenface = basis.components.row(j);
    eigenfaces.add(eigenface, std::ranges::max(eigenface) / levels);
  }
  const Matrix<float> projected = project(basis, faces, count, job).weights;
  Packer pixels(width);
  Packer weights(width);
  for (int i = 0; i < faces.rows(); ++i) {
    pixels.add(faces.row(i), 1);
    weights.add(projected.row(i), std::sqrt(basis.eigenvalues[0]) / 8192);
  }
  return {{"centring", centring.packed()},
          {"eigenfaces", eigenfaces.packed()},
          {"faces", pixels.packed()},
          {"weights", weights.packed()}};
}

/// Where a student must put their own.
QJsonArray eyes_of_mean(const Model& model, const FaceFinder& finder, const Job& job) {
  const Size size = model.recipe.size;
  Eyes eyes = standard_eyes(size);
  if (model.recipe.crop == Crop::None) {
    std::vector<Message> notes;
    const auto mean = std::make_shared<const GreyImage>(to_image(model.basis->mean, size));
    const FaceSet found = locate_faces({{{{}, {}, mean}}}, finder, notes, job);
    if (!found.images[0].location) return {};
    eyes = eyes_of(*found.images[0].location);
  }
  return {QJsonArray{eyes.left.x, eyes.left.y}, QJsonArray{eyes.right.x, eyes.right.y}};
}

QJsonArray first_numbers(const std::vector<double>& numbers, int count) {
  QJsonArray array;
  std::copy_n(numbers.begin(), count, std::back_inserter(array));
  return array;
}

}  // namespace

Update WebPage::train(Project project, const FaceFinder& finder, const Job& job) {
  std::vector<Message> notes;
  const Size size =
      make_plan(project.options, project.faces, consecutive(0, project.faces.size()), notes)
          .recipe.size;
  const bool is_too_large = size.area() > kMostPagePixels;
  if (is_too_large) project.options.size = reduced_size(size, kMostPagePixels / 4);
  // The page compares weights, so describing patches would be wasted.
  project.options.features = Features::Pixels;
  Update update = retrain(std::move(project), finder, job, kMostPageEigenfaces);
  const std::optional<Model>& model = update.project.model;
  if (!model || model->basis->count() == 0) {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("The page needs at least two different pictures to train on."));
  }
  if (is_too_large) {
    update.summary.notes.push_back(Message::tr("The faces were reduced to {0} for the page.")
                                       .with(to_string(model->recipe.size)));
  }
  return update;
}

QJsonObject WebPage::lab_numbers(const Project& project, const FaceFinder& finder, const Job& job) {
  const Model& model = *project.model;
  const Basis& basis = *model.basis;
  const int count =
      std::min({basis.count(), kMostPageEigenfaces, kMostBasisValues / basis.dimensions()});
  const std::vector<int> shown = positions_to_show(project);
  QJsonArray labels;
  for (const int position : shown) {
    const FaceImage& image = project.faces.images[position];
    labels << QJsonObject{{"person", QString::fromStdString(image.person)},
                          {"name", QString::fromStdString(shared_path(image.name))},
                          {"trained", !image.held_out}};
  }
  Recipe unmirrored = model.recipe;
  unmirrored.mirror = false;
  const ByteRows faces = make_samples(project.faces, shown, unmirrored, job).pixels;
  return {{"width", model.recipe.size.width},
          {"height", model.recipe.size.height},
          {"light", QString::fromStdString(name_of(model.recipe.light))},
          {"eyes", eyes_of_mean(model, finder, job)},
          {"k", std::min(model.recipe.span(), count)},
          {"eigenvalues", first_numbers(basis.eigenvalues, count)},
          {"totalVariance", basis.total_variance},
          {"trainingErrors",
           first_numbers(error_curves(model, project.faces, job).training, count + 1)},
          {"labels", labels},
          {"rows", pack_rows(model, count, faces, job)}};
}

}  // namespace eigenface::ui
