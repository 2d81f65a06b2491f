#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "core/base/random.h"
#include "core/lessons/walkthrough.h"
#include "core/reconstruction/reconstruction.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/marked_picture.h"

namespace eigenface::ui {

namespace {

constexpr int kMostTiles = 15;
constexpr double kAskedShare = 0.9;

template <typename Values>
Series numbered(const Values& values, Series::Style style, double size = 0) {
  return {{},  counting_from(1, values.size()), {values.begin(), values.end()}, style, Ink::Blue,
          size};
}

QString with_sign(double value) { return (value < 0 ? "" : "+") + decimal(value); }

/// The position of the image with the same name and person; -1 if there is none.
int position_in(const FaceSet& faces, const FaceImage& wanted) {
  const auto found = std::ranges::find_if(faces.images, [&](const FaceImage& image) {
    return image.name == wanted.name && image.person == wanted.person;
  });
  return found == faces.images.end() ? -1 : static_cast<int>(found - faces.images.begin());
}

class EigenfacesLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::EigenfacesLesson)
  enum Step { Flatten, Mean, Centre, SmallMatrix, Eigenvectors, Lift, Keep, Project };

 public:
  explicit EigenfacesLesson(Document& document) : Lesson(document, {"face", "component"}) {
    connect(k_, &LabelledSlider::moved, this,
            [&document](double k) { document.set_components(qRound(k)); });
    flattened_->set_blocky(true);
    matrix_->set_blocky(true);
    connect(flattened_, &MarkedPicture::pick_moved, this,
            [this](QPoint pixel) { setting("row") = pixel.y() + 1; });
  }

 private:
  const Basis& basis() const { return walk_->fit.basis; }
  int samples() const { return basis().samples; }

  LiveValues present() override {
    walk_ = study("walk", {}, lessons::walk_through);
    if (!walk_) return {};
    if (take_fresh("walk")) take_new_faces();

    using Self = EigenfacesLesson;
    constexpr std::array kSteps{&Self::flatten,      &Self::take_mean,    &Self::centre,
                                &Self::small_matrix, &Self::eigenvectors, &Self::lift,
                                &Self::keep,         &Self::project};
    LiveValues values = (this->*kSteps.at(step()))();
    values.insert({{"N", whole(samples())},
                   {"D", whole(basis().dimensions())},
                   {"k", whole(kept())},
                   {"rank", whole(basis().count())}});
    return values;
  }

  void take_new_faces() {
    const int count = samples();
    // The typical diagonal cell sets the scale, so that one odd face does not wash out the rest.
    const auto cells = walk_->small_matrix.values();
    matrix_->set_image(signed_image(std::vector<float>(cells.begin(), cells.end()), {count, count},
                                    ColourMap::Diverging, basis().total_variance));
    matrix_->set_picked({count / 3 + 1, count / 3});
    followed_ = -1;
  }

  /// The slider and the document's selection follow each other.
  int choose_face() {
    const FaceImage* selected = document().selected_image();
    const int position = selected ? position_in(walk_->sample, *selected) : -1;
    if (std::exchange(followed_, position) != position && position >= 0)
      setting("face") = position + 1;
    return choose("face", tr("Face"), samples(), [this](double to) {
      const int at = position_in(document().project().faces, walk_->sample.images[qRound(to) - 1]);
      if (at >= 0) document().select(at);
    });
  }

  int choose_component() { return choose("component", tr("Component"), basis().count()); }

  /// The document's k, which a presentation would otherwise put out of reach.
  void show_k() {
    k_->set_range(1, std::max(1, document().max_components()));
    k_->set_value(document().components());
    place_control(1, k_);
  }

  int kept() const { return std::clamp(document().components(), 1, basis().count()); }

  QString name_of(int index) const {
    return QString::fromStdString(walk_->sample.images[index].name);
  }

  QImage centred_image(int index) const {
    return signed_image(lessons::centred_face(*walk_, index), walk_->size(), ColourMap::Diverging,
                        110);
  }

  LiveValues flatten() {
    const int face = choose_face();
    const Image& image = walk_->face(face);
    const auto [width, height] = image.size;
    const int row = whole_slider("row", tr("Row"), 1, height, qRound(0.48 * height)) - 1;
    place(2, flattened_)->set_image(to_qimage(image));
    flattened_->set_caption(name_of(face));
    flattened_->set_picked({0, row});
    flattened_->set_marks({{QRectF(0, row, width, 1)}});

    Series of_row = numbered(std::span(image.pixels).subspan(std::size_t{1} * row * width, width),
                             Series::Style::Line);
    of_row.x = counting_from(row * width + 1, width);
    of_row.ink = Ink::Orange;
    Series of_face = numbered(image.pixels, Series::Style::Line, 1);
    of_face.opacity = 0.45;
    const Axis levels{tr("Grey level"), Axis::Scale::Linear, 0, 255};
    stack(3);
    show_chart(1, {tr("One row"),
                   {tr("Entries from row %1").arg(row + 1), Axis::Scale::Whole},
                   levels,
                   {of_row}});
    show_chart(1, {tr("The flattened face"),
                   {tr("All entries of x"), Axis::Scale::Whole},
                   levels,
                   {of_face, of_row}});
    const auto entry = [&](std::size_t d) { return whole(image.pixels[d % image.pixels.size()]); };
    return {{"x1", entry(0)},        {"x2", entry(1)},
            {"x3", entry(2)},        {"xD", whole(image.pixels.back())},
            {"width", whole(width)}, {"height", whole(height)}};
  }

  LiveValues take_mean() {
    // Shuffled, so that the first few are different people.
    std::vector<int> order(samples());
    std::iota(order.begin(), order.end(), 0);
    Random(1).shuffle(order);
    const int count = whole_slider("averaged", tr("Faces averaged"), 1, samples(), samples());
    std::vector<double> mean(basis().dimensions());
    std::vector<Tile> tiles;
    for (int i = 0; i < samples(); ++i) {
      const Image& image = walk_->face(order[i]);
      if (i < kMostTiles) tiles.push_back({to_qimage(image), {}, i >= count});
      if (i >= count) continue;
      for (std::size_t d = 0; d < mean.size(); ++d) mean[d] += image.pixels[d];
    }
    for (double& level : mean) level /= count;
    show_tiles(sketch(4, tr("The first faces")), tiles);
    show_image(3, tr("The result"), levels_image(mean, walk_->size()),
               tr("The mean of %1").arg(count));
    return {{"count", whole(count)}};
  }

  LiveValues centre() {
    const int face = choose_face();
    show_tiles(sketch(4, name_of(face)),
               {{to_qimage(walk_->face(face)), tr("The face, x")},
                {levels_image(basis().mean, walk_->size()), tr("The mean, μ")},
                {centred_image(face), tr("The difference, x − μ")}});
    return {{"i", whole(face + 1)}, {"length", whole(std::sqrt(walk_->small_matrix(face, face)))}};
  }

  LiveValues small_matrix() {
    const int i = matrix_->picked().y();
    const int j = matrix_->picked().x();
    place(4, matrix_)->mark_picked(samples() / 90.0);
    show_tiles(sketch(4, tr("%1 and %2").arg(name_of(i), name_of(j))),
               {{to_qimage(walk_->face(i)), tr("Row %1").arg(i + 1)},
                {to_qimage(walk_->face(j)), tr("Column %1").arg(j + 1)},
                {centred_image(i), tr("Centred")},
                {centred_image(j), tr("Centred")}});
    const Matrix<double>& cells = walk_->small_matrix;
    const double lengths = std::sqrt(cells(i, i) * cells(j, j));
    return {{"i", whole(i + 1)},
            {"j", whole(j + 1)},
            {"product", whole(cells(i, j))},
            {"cosine", decimal(lengths > 0 ? cells(i, j) / lengths : 0)}};
  }

  LiveValues eigenvectors() {
    const int component = choose_component();
    const double eigenvalue = basis().eigenvalues[component];
    stack(3);
    show_chart(1, {tr("An eigenvector of the small matrix"),
                   {tr("Face"), Axis::Scale::Whole},
                   {tr("Entry of v")},
                   {numbered(lessons::small_eigenvector(*walk_, component), Series::Style::Bars)}});
    show_chart(1,
               {tr("Eigenvalues"),
                {tr("Component"), Axis::Scale::Whole},
                {tr("Eigenvalue λ"), Axis::Scale::Log},
                {numbered(basis().eigenvalues, Series::Style::Line),
                 {{}, {component + 1.0}, {eigenvalue}, Series::Style::Points, Ink::Orange, 11}}});
    return {{"c", whole(component + 1)},
            {"eigenvalue", figure(eigenvalue)},
            {"share", percent(eigenvalue / basis().total_variance)}};
  }

  LiveValues lift() {
    const int component = choose_component();
    const std::vector<double> v = lessons::small_eigenvector(*walk_, component);
    const std::vector<int> order = lessons::by_influence(v);
    const int terms = whole_slider("terms", tr("Faces in the sum"), 1, samples(), samples());
    std::vector<Tile> tiles;
    for (int i = 0; i < std::min(kMostTiles, samples()); ++i) {
      tiles.push_back({to_qimage(walk_->face(order[i])), with_sign(v[order[i]]), i >= terms});
    }
    show_tiles(sketch(4, tr("The faces with the largest entries")), tiles);
    show_image(
        3, tr("The result"),
        signed_image(lessons::lift(*walk_, component, terms), walk_->size(), ColourMap::Grey),
        terms == samples() ? tr("Eigenface %1").arg(component + 1)
                           : tr("The sum of %1").arg(terms));
    return {{"c", whole(component + 1)},
            {"v1", decimal(v[order[0]])},
            {"v2", with_sign(v[order[1]]).insert(1, ' ')},
            {"i1", whole(order[0] + 1)},
            {"i2", whole(order[1] + 1)}};
  }

  LiveValues keep() {
    const int all = basis().count();
    const std::optional<double> guessed =
        asking() ? whole_slider("guess", tr("Your guess"), 1, all, (all + 1) / 2) : guess();
    if (!asking()) show_k();
    // The first eight, and then ever wider steps to the last.
    constexpr int kFirst = 8;
    std::vector<Tile> tiles;
    for (int i = 0, j = 0; i < kMostTiles && j < all; ++i) {
      const QImage image = signed_image(basis().components.row(j), walk_->size(), ColourMap::Grey);
      tiles.push_back({image, whole(j + 1), j >= kept() && !asking()});
      const double progress = (i + 2.0 - kFirst) / (kMostTiles - kFirst);
      const int ahead = qRound(kFirst * std::pow(1.0 * all / kFirst, progress)) - 1;
      j = progress > 0 ? std::max(j + 1, ahead) : j + 1;
    }
    show_tiles(
        sketch(4, asking() ? tr("Eigenfaces") : tr("Eigenfaces; the faded ones are dropped")),
        tiles);
    show_chart(3, kept_variance(guessed));
    const auto& values = basis().eigenvalues;
    return {{"kept", percent(variance_share(basis(), kept()))},
            {"needed", whole(count_for_variance(values, basis().total_variance, kAskedShare))},
            {"dropped", figure(std::accumulate(values.begin() + kept(), values.end(), 0.0))}};
  }

  Chart kept_variance(std::optional<double> guessed) const {
    Chart chart{.title = tr("Variance kept"),
                .x = {tr("Eigenfaces kept"), Axis::Scale::Whole, 0, basis().count() + 1},
                .y = {tr("Variance kept"), Axis::Scale::Percent, 0, 1.04}};
    const auto mark = [&](const QString& name, double count, Ink ink) {
      chart.series.push_back({name, {count}, {kAskedShare}, Series::Style::Points, ink, 13});
    };
    chart.markers.push_back({Qt::Horizontal, kAskedShare, {}, false, Ink::Grey});
    if (guessed) mark(tr("Your guess"), *guessed, Ink::Purple);
    if (asking()) return chart;
    std::vector<double> shares;
    for (int k = 1; k <= basis().count(); ++k) shares.push_back(variance_share(basis(), k));
    chart.series.push_back(numbered(shares, Series::Style::Line));
    mark(tr("The answer"),
         count_for_variance(basis().eigenvalues, basis().total_variance, kAskedShare), Ink::Green);
    chart.markers.push_back({Qt::Vertical, 1.0 * kept(), QString("k = %1").arg(kept())});
    return chart;
  }

  LiveValues project() {
    const int face = choose_face();
    show_k();
    const Reconstruction rebuilt =
        reconstruct_face(basis(), walk_->face(face), kept(), walk_->fit.training.weights.row(face));
    show_tiles(sketch(4, name_of(face)),
               {{to_qimage(walk_->face(face)), tr("The face")},
                {levels_image(rebuilt.levels, walk_->size()), tr("Rebuilt, k = %1").arg(kept())}});
    show_chart(3, {tr("Weights"),
                   {tr("Eigenface"), Axis::Scale::Whole},
                   {tr("Weight z (grey levels)")},
                   {numbered(rebuilt.weights, Series::Style::Bars)}});
    return {{"z1", whole(rebuilt.weights.front())}, {"rmse", decimal(rebuilt.rmse, 1)}};
  }

  std::shared_ptr<const lessons::Walkthrough> walk_;
  int followed_ = -1;  ///< Where in the sample the document's selection last was.
  MarkedPicture* flattened_ = add_picture("flattened", new MarkedPicture(tr("The face")));
  MarkedPicture* matrix_ = add_picture(
      "matrix", new MarkedPicture(tr("The small matrix"),
                                  tr("Click a cell, or press Shift and an arrow key.")));
  LabelledSlider* k_ = add_control("k", new LabelledSlider("k", 1, 1, 1));
};

}  // namespace

Lesson* eigenfaces_lesson(Document& document) { return new EigenfacesLesson(document); }

}  // namespace eigenface::ui
