#include <algorithm>
#include <cmath>

#include "core/decomposition/pca/pca.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/plane_view.h"
#include "ui/pages/learn/parts/space_view.h"

namespace eigenface::ui {

namespace {

/// A sample with each face averaged down to a few pixels, and its first two components.
struct CoarseFaces {
  Size grid;
  ByteMatrix rows;
  PcaFit fit{};
  std::vector<QImage> thumbnails{};  ///< For the map.
};

/// The same faces with ever more pixels: the way from a cloud that can be drawn to face space.
struct PixelLadder {
  FaceSet sample;
  CoarseFaces halves;                ///< Left and right.
  CoarseFaces bands;                 ///< Top, middle and bottom.
  std::vector<CoarseFaces> rungs{};  ///< From two pixels across to the faces as they are.
};

/// With square pixels, in the shape of the face that it was made from.
QImage blocky(const QImage& coarse, Size shape) {
  return coarse.scaled(shape.width, shape.height, Qt::IgnoreAspectRatio, Qt::FastTransformation);
}

QImage coarse_image(const CoarseFaces& faces, int index) {
  const auto [width, height] = faces.grid;
  return QImage(faces.rows.row(index).data(), width, height, width, QImage::Format_Grayscale8)
      .convertToFormat(QImage::Format_RGB32);
}

/// The rounded mean of one cell of a grid that is laid over the face.
std::uint8_t cell_level(const Image& face, Size grid, int column, int row) {
  const int left = column * face.size.width / grid.width;
  const int top = row * face.size.height / grid.height;
  const int right = std::max(left + 1, (column + 1) * face.size.width / grid.width);
  const int bottom = std::max(top + 1, (row + 1) * face.size.height / grid.height);
  int sum = 0;
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) sum += face.at(x, y);
  }
  const int count = (right - left) * (bottom - top);
  return static_cast<std::uint8_t>((sum + count / 2) / count);
}

CoarseFaces coarsened(const FaceSet& sample, Size grid, const Job& job) {
  const auto [width, height] = lessons::face_size(sample);
  const QSize small = QSize(width, height).scaled(64, 64, Qt::KeepAspectRatio).expandedTo({1, 1});
  const auto how = grid.width > small.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
  CoarseFaces faces{grid, {sample.size(), static_cast<int>(grid.area())}};
  for (int i = 0; i < sample.size(); ++i) {
    const Image& face = *sample.images[i].original;
    for (int d = 0; d < faces.rows.columns(); ++d)
      faces.rows(i, d) = cell_level(face, grid, d % grid.width, d / grid.width);
    faces.thumbnails.push_back(coarse_image(faces, i).scaled(small, Qt::IgnoreAspectRatio, how));
  }
  faces.fit = fit_pca(faces.rows, {.components = {.count = 2}}, job.quiet());
  return faces;
}

/// Turns the components the way of the model's, so that the map does not flip between rungs.
void point_like(const PcaFit& model, PcaFit& fit) {
  Matrix<float>& weights = fit.training.weights;
  for (int j = 0; j < std::min(model.basis.count(), fit.basis.count()); ++j) {
    double overlap = 0;
    for (int i = 0; i < weights.rows(); ++i)
      overlap += weights(i, j) * model.training.weights(i, j);
    if (overlap >= 0) continue;
    for (int i = 0; i < weights.rows(); ++i) weights(i, j) *= -1;
    for (float& entry : fit.basis.components.row(j)) entry *= -1;
  }
}

PixelLadder climb_pixel_ladder(const FaceSet& sample, const Job& job) {
  const Size full = lessons::face_size(sample);
  PixelLadder ladder{sample, coarsened(sample, {2, 1}, job), coarsened(sample, {1, 3}, job)};
  for (int width = 2; 3 * width / 2 < full.width; width *= 2) {
    const int height = std::max(1, (width * full.height + full.width / 2) / full.width);
    ladder.rungs.push_back(coarsened(sample, {width, height}, job));
  }
  ladder.rungs.push_back(coarsened(sample, full, job));
  for (CoarseFaces& rung : ladder.rungs) point_like(ladder.rungs.back().fit, rung.fit);
  return ladder;
}

class PixelsLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::PixelsLesson)
  enum Step { Two, Three, More, Map };

 public:
  explicit PixelsLesson(Document& document) : Lesson(document) {
    explain(map_, tr("Click a place, or press Shift and an arrow key."));
    connect(map_, &PlaneView::picked, this, [this](Vector place) {
      if (step() != Map) return face_->set_value(map_->nearest_point(place) + 1);
      first_->set_value(place.x);
      second_->set_value(place.y);
    });
  }

 private:
  Size full_size() const { return ladder_->rungs.back().grid; }
  int face() const { return qRound(face_->value()) - 1; }

  LiveValues present() override {
    ladder_ = study("ladder", {}, climb_pixel_ladder);
    if (!ladder_) return {};
    if (take_fresh("ladder")) fit_controls();
    const auto rung = step() == Map ? std::ssize(ladder_->rungs) - 1 : qRound(rung_->value());
    const CoarseFaces& faces = step() == Two     ? ladder_->halves
                               : step() == Three ? ladder_->bands
                                                 : ladder_->rungs[rung];
    const Basis& basis = faces.fit.basis;
    if (step() < More) {
      show_levels(faces);
    } else {
      show_weights(faces);
    }
    std::vector<FaceSheet::Tile> tiles{
        {to_qimage(*ladder_->sample.images[face()].original), tr("A face")},
        {blocky(coarse_image(faces, face()), full_size()),
         tr("%1 pixels").arg(whole(faces.rows.columns()))}};
    if (step() == Map) tiles = faces_at_ring(basis);
    for (int j = 0; j < basis.count(); ++j) {
      // At full contrast a direction of two or three pixels can be white, like the page.
      const double limit = step() < More ? 1.5 : 0;
      const QImage direction =
          signed_image(basis.components.row(j), faces.grid, ColourMap::Grey, limit);
      tiles.push_back({blocky(direction, full_size()), j == 0 ? "w₁" : "w₂"});
    }
    sheet_->set_tiles({}, tiles, 2);
    const auto level = [&](int d) { return whole(faces.rows(face(), d % faces.rows.columns())); };
    return {{"x1", level(0)},
            {"x2", level(1)},
            {"x3", level(2)},
            {"z1", whole(first_->value())},
            {"z2", whole(second_->value())},
            {"N", whole(faces.rows.rows())},
            {"D", whole(faces.rows.columns())},
            {"line", percent(variance_share(basis, std::min(1, basis.count())))},
            {"plane", percent(variance_share(basis, basis.count()))}};
  }

  void fit_controls() {
    face_->set_range(1, ladder_->sample.size());
    rung_->set_range(0, static_cast<double>(ladder_->rungs.size()) - 1);
    rung_->set_value(2);  // Coarse, but already a face.
    double reach = 1;
    for (const double weight : ladder_->rungs.back().fit.training.weights.values())
      reach = std::max(reach, std::abs(weight));
    for (LabelledSlider* weight : {first_, second_}) weight->set_range(-1.2 * reach, 1.2 * reach);
    first_->set_value(0.4 * reach);  // Away from the mean, so that the weights show.
    second_->set_value(0.25 * reach);
  }

  /// Each face at its two or three grey levels.
  void show_levels(const CoarseFaces& faces) {
    const Basis& basis = faces.fit.basis;
    Scene scene{.points = lessons::cloud_of(faces.rows), .origin = lessons::place_of(basis.mean)};
    scene.ring = scene.points[face()];
    const Cloud w = lessons::cloud_of(basis.components);
    if (step() == Two) {
      scene.axes = {tr("Left pixel (grey level)"), tr("Right pixel (grey level)")};
      scene.pictures = faces.thumbnails;
      if (!w.empty())
        scene.arrows = {{2 * std::sqrt(basis.eigenvalues[0]) * w[0], "w_1", Ink::Orange}};
      return map_->set_scene(scene);
    }
    scene.axes = {tr("Top pixel"), tr("Middle pixel"), tr("Bottom pixel")};
    if (!w.empty()) scene.arrows = {{w[0], "w_1"}};
    if (w.size() > 1) scene.arrows.push_back({w[1], "w_2", Ink::Green});
    space_->set_scene(scene);
  }

  void show_weights(const CoarseFaces& faces) {
    const Cloud points = lessons::cloud_of(faces.fit.training.weights);
    map_->set_scene(
        {.points = points,
         .axes = {tr("Weight z₁ (grey levels)"), tr("Weight z₂ (grey levels)")},
         .ring = step() == Map ? Vector{first_->value(), second_->value()} : points[face()],
         .pictures = faces.thumbnails});
  }

  std::vector<FaceSheet::Tile> faces_at_ring(const Basis& basis) const {
    const Vector ring = *map_->scene().ring;
    std::vector weights{static_cast<float>(ring.x), static_cast<float>(ring.y)};
    weights.resize(basis.count());
    return {
        {levels_image(reconstruct(basis, weights), full_size()), tr("At the ring")},
        {to_qimage(*ladder_->sample.images[map_->nearest_point(ring)].original), tr("Nearest")}};
  }

  QString pixels_on(double rung) const {
    const bool exists = ladder_ && rung < static_cast<double>(ladder_->rungs.size());
    return whole(exists ? ladder_->rungs[qRound(rung)].rows.columns() : 0);
  }

  std::shared_ptr<const PixelLadder> ladder_;
  const QString title_ = tr("The faces as points");
  PlaneView* map_ = add_picture({Two, More, Map}, 2, named("map", new PlaneView(title_)));
  SpaceView* space_ = add_picture({Three}, 2, named("space", new SpaceView(title_)));
  FaceSheet* sheet_ = add_picture(kEveryStep, 1, named("faces", new FaceSheet));
  LabelledSlider* rung_ = add_slider("rung", {More}, tr("Pixels"),
                                     {0, 0, 1, [this](double rung) { return pixels_on(rung); }});
  LabelledSlider* face_ = add_slider("face", {Two, Three, More}, tr("Face"), {});
  LabelledSlider* first_ = add_slider("first", {Map}, "z₁", {-1, 1, 1, whole});
  LabelledSlider* second_ = add_slider("second", {Map}, "z₂", {-1, 1, 1, whole});
};

}  // namespace

Lesson* pixels_lesson(Document& document) { return new PixelsLesson(document); }

}  // namespace eigenface::ui
