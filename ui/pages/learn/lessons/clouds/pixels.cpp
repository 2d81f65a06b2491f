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
  explicit PixelsLesson(Document& document) : Lesson(document, {"face"}) {
    explain(map_, tr("Click a place, or press Shift and an arrow key."));
    connect(map_, &PlaneView::picked, this, [this](Vector at) {
      if (step() == Map) {
        setting("first") = qRound(at.x);
        setting("second") = qRound(at.y);
      } else {
        setting("face") = map_->nearest_point(at) + 1;
      }
    });
  }

 private:
  Size full_size() const { return ladder_->rungs.back().grid; }
  QImage original(int face) const { return to_qimage(*ladder_->sample.images[face].original); }

  LiveValues present() override {
    ladder_ = study("ladder", {}, climb_pixel_ladder);
    if (!ladder_) return {};
    const CoarseFaces& faces = step() == Two     ? ladder_->halves
                               : step() == Three ? ladder_->bands
                               : step() == More  ? choose_rung()
                                                 : ladder_->rungs.back();
    const Basis& basis = faces.fit.basis;
    LiveValues values = step() == Map ? present_place(faces) : present_face(faces);
    values.insert({{"N", whole(faces.rows.rows())},
                   {"D", whole(faces.rows.columns())},
                   {"line", percent(variance_share(basis, 1))},
                   {"plane", percent(variance_share(basis, 2))}});
    return values;
  }

  const CoarseFaces& choose_rung() {
    constexpr int kOpening = 2;  // Coarse, but already a face.
    const auto pixels_on = [this](double rung) {
      const bool exists = ladder_ && rung < static_cast<double>(ladder_->rungs.size());
      return whole(exists ? ladder_->rungs[qRound(rung)].rows.columns() : 0);
    };
    const double last = static_cast<double>(ladder_->rungs.size()) - 1;
    return ladder_->rungs[qRound(slider("rung", tr("Pixels"), {0, last, 1, pixels_on, kOpening}))];
  }

  LiveValues present_face(const CoarseFaces& faces) {
    const int face = choose("face", tr("Face"), faces.rows.rows());
    if (step() < More) {
      show_levels(faces, face);
    } else {
      show_weights(faces, lessons::place_of(faces.fit.training.weights.row(face)));
    }
    const QImage coarse = blocky(coarse_image(faces, face), full_size());
    show_over_directions(faces, {{original(face), tr("A face")},
                                 {coarse, tr("%1 pixels").arg(whole(faces.rows.columns()))}});
    const auto level = [&](int d) { return whole(faces.rows(face, d % faces.rows.columns())); };
    return {{"x1", level(0)}, {"x2", level(1)}, {"x3", level(2)}};
  }

  LiveValues present_place(const CoarseFaces& faces) {
    double reach = 1;
    for (const double weight : faces.fit.training.weights.values())
      reach = std::max(reach, std::abs(weight));
    // They open away from the mean, so that the weights show.
    const auto range = [reach](double opening) {
      return Range{-1.2 * reach, 1.2 * reach, 1, whole, std::round(opening * reach)};
    };
    const Vector ring{slider("first", "z₁", range(0.4)), slider("second", "z₂", range(0.25))};
    show_weights(faces, ring);
    std::vector weights{static_cast<float>(ring.x), static_cast<float>(ring.y)};
    weights.resize(faces.fit.basis.count());
    const QImage built = levels_image(reconstruct(faces.fit.basis, weights), full_size());
    show_over_directions(
        faces, {{built, tr("At the ring")}, {original(map_->nearest_point(ring)), tr("Nearest")}});
    return {{"z1", whole(ring.x)}, {"z2", whole(ring.y)}};
  }

  void show_over_directions(const CoarseFaces& faces, std::vector<Tile> tiles) {
    const Matrix<float>& w = faces.fit.basis.components;
    // At full contrast a direction of two or three pixels can be white, like the page.
    const double limit = step() < More ? 1.5 : 0;
    for (int j = 0; j < w.rows(); ++j) {
      const QImage direction = signed_image(w.row(j), faces.grid, ColourMap::Grey, limit);
      tiles.push_back({blocky(direction, full_size()), j == 0 ? "w₁" : "w₂"});
    }
    show_tiles(sketch(1), tiles, 2);
  }

  /// Each face at its two or three grey levels.
  void show_levels(const CoarseFaces& faces, int face) {
    const Basis& basis = faces.fit.basis;
    Scene scene{.points = lessons::cloud_of(faces.rows), .origin = lessons::place_of(basis.mean)};
    scene.ring = scene.points[face];
    const Cloud w = lessons::cloud_of(basis.components);
    if (step() == Two) {
      scene.axes = {tr("Left pixel (grey level)"), tr("Right pixel (grey level)")};
      scene.pictures = faces.thumbnails;
      if (!w.empty())
        scene.arrows = {{2 * std::sqrt(basis.eigenvalues[0]) * w[0], "w_1", Ink::Orange}};
      return place(2, map_)->set_scene(scene);
    }
    scene.axes = {tr("Top pixel"), tr("Middle pixel"), tr("Bottom pixel")};
    if (!w.empty()) scene.arrows = {{w[0], "w_1"}};
    if (w.size() > 1) scene.arrows.push_back({w[1], "w_2", Ink::Green});
    place(2, space_)->set_scene(scene);
  }

  void show_weights(const CoarseFaces& faces, Vector ring) {
    place(2, map_)->set_scene(
        {.points = lessons::cloud_of(faces.fit.training.weights),
         .axes = {tr("Weight z₁ (grey levels)"), tr("Weight z₂ (grey levels)")},
         .ring = ring,
         .pictures = faces.thumbnails});
  }

  std::shared_ptr<const PixelLadder> ladder_;
  PlaneView* map_ = add_picture("map", new PlaneView(tr("The faces as points")));
  SpaceView* space_ = add_picture("space", new SpaceView(tr("The faces as points")));
};

}  // namespace

Lesson* pixels_lesson(Document& document) { return new PixelsLesson(document); }

}  // namespace eigenface::ui
