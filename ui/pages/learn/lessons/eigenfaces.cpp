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
  explicit EigenfacesLesson(Document& document) : Lesson(document) {
    add_pictures({Flatten, Eigenvectors, Keep, Project}, 3, plot_, {Flatten, Eigenvectors},
                 second_plot_);
    // The document's k, which a presentation would otherwise put out of reach.
    add_control({Keep, Project}, k_, 1);
    connect(k_, &LabelledSlider::moved, this,
            [&document](double k) { document.set_components(qRound(k)); });
    flattened_->set_blocky(true);
    matrix_->set_blocky(true);
    connect(flattened_, &MarkedPicture::pick_moved, this,
            [this](QPoint pixel) { row_->set_value(pixel.y() + 1); });
  }

 private:
  const Basis& basis() const { return walk_->fit.basis; }
  int face() const { return qRound(face_->value()) - 1; }
  int component() const { return qRound(component_->value()) - 1; }

  LiveValues present() override {
    guessed_count_->setVisible(asking());
    if (asking()) k_->hide();
    k_->set_range(1, std::max(1, document().max_components()));
    k_->set_value(document().components());
    walk_ = study("walk", {}, lessons::walk_through);
    if (!walk_) return {};
    if (take_fresh("walk")) fit_controls();
    follow_selection();

    using Self = EigenfacesLesson;
    constexpr std::array kSteps{&Self::flatten,      &Self::take_mean,    &Self::centre,
                                &Self::small_matrix, &Self::eigenvectors, &Self::lift,
                                &Self::keep,         &Self::project};
    LiveValues values = (this->*kSteps.at(step()))();
    values.insert({{"N", whole(basis().samples)},
                   {"D", whole(basis().dimensions())},
                   {"k", whole(kept())},
                   {"rank", whole(basis().count())},
                   {"c", whole(component() + 1)}});
    return values;
  }

  void fit_controls() {
    const int count = walk_->sample.size();
    for (LabelledSlider* slider : {face_, averaged_, terms_}) slider->set_range(1, count);
    averaged_->set_value(count);
    terms_->set_value(count);
    component_->set_range(1, basis().count());
    guessed_count_->set_range(1, basis().count());
    guessed_count_->set_value(basis().count() / 2.0);
    row_->set_range(1, walk_->size().height);
    row_->set_value(0.48 * walk_->size().height);

    // The typical diagonal cell sets the scale, so that one odd face does not wash out the rest.
    const auto cells = walk_->small_matrix.values();
    matrix_->set_image(signed_image(std::vector<float>(cells.begin(), cells.end()), {count, count},
                                    ColourMap::Diverging, basis().total_variance));
    matrix_->set_picked({count / 3 + 1, count / 3});
    followed_ = -1;
  }

  void select_face() {
    if (!walk_) return;
    const int position = position_in(document().project().faces, walk_->sample.images[face()]);
    if (position >= 0) document().select(position);
  }

  void follow_selection() {
    if (std::exchange(followed_, document().selection()) == document().selection()) return;
    const FaceImage* selected = document().selected_image();
    const int position = selected ? position_in(walk_->sample, *selected) : -1;
    if (position >= 0) face_->set_value(position + 1);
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
    const Image& image = walk_->face(face());
    const int width = image.size.width;
    const int row = qRound(row_->value()) - 1;
    flattened_->set_image(to_qimage(image));
    flattened_->set_caption(name_of(face()));
    flattened_->set_picked({0, row});
    flattened_->set_marks({{QRectF(0, row, width, 1)}});

    Series of_row = numbered(std::span(image.pixels).subspan(std::size_t{1} * row * width, width),
                             Series::Style::Line);
    of_row.x = counting_from(row * width + 1, width);
    of_row.ink = Ink::Orange;
    Series of_face = numbered(image.pixels, Series::Style::Line, 1);
    of_face.opacity = 0.45;
    const Axis levels{tr("Grey level"), Axis::Scale::Linear, 0, 255};
    plot_->set_chart({tr("One row"),
                      {tr("Entries from row %1").arg(row + 1), Axis::Scale::Whole},
                      levels,
                      {of_row}});
    second_plot_->set_chart({tr("The flattened face"),
                             {tr("All entries of x"), Axis::Scale::Whole},
                             levels,
                             {of_face, of_row}});
    const auto entry = [&](std::size_t d) { return whole(image.pixels[d % image.pixels.size()]); };
    return {{"x1", entry(0)},        {"x2", entry(1)},
            {"x3", entry(2)},        {"xD", whole(image.pixels.back())},
            {"width", whole(width)}, {"height", whole(image.size.height)}};
  }

  LiveValues take_mean() {
    // Shuffled, so that the first few are different people.
    std::vector<int> order(walk_->sample.size());
    std::iota(order.begin(), order.end(), 0);
    Random(1).shuffle(order);
    const int count = qRound(averaged_->value());
    std::vector<double> mean(basis().dimensions());
    std::vector<FaceSheet::Tile> tiles;
    for (int i = 0; i < walk_->sample.size(); ++i) {
      const Image& image = walk_->face(order[i]);
      if (i < kMostTiles) tiles.push_back({to_qimage(image), {}, i >= count});
      if (i >= count) continue;
      for (std::size_t d = 0; d < mean.size(); ++d) mean[d] += image.pixels[d];
    }
    for (double& level : mean) level /= count;
    sheet_->set_tiles(tr("The first faces"), tiles);
    result_->set_image(levels_image(mean, walk_->size()));
    result_->set_caption(tr("The mean of %1").arg(count));
    return {{"count", whole(count)}};
  }

  LiveValues centre() {
    sheet_->set_tiles(name_of(face()),
                      {{to_qimage(walk_->face(face())), tr("The face, x")},
                       {levels_image(basis().mean, walk_->size()), tr("The mean, μ")},
                       {centred_image(face()), tr("The difference, x − μ")}});
    return {{"i", whole(face() + 1)},
            {"length", whole(std::sqrt(walk_->small_matrix(face(), face())))}};
  }

  LiveValues small_matrix() {
    const int i = matrix_->picked().y();
    const int j = matrix_->picked().x();
    matrix_->mark_picked(walk_->sample.size() / 90.0);
    sheet_->set_tiles(tr("%1 and %2").arg(name_of(i), name_of(j)),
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
    const double eigenvalue = basis().eigenvalues[component()];
    plot_->set_chart(
        {tr("An eigenvector of the small matrix"),
         {tr("Face"), Axis::Scale::Whole},
         {tr("Entry of v")},
         {numbered(lessons::small_eigenvector(*walk_, component()), Series::Style::Bars)}});
    second_plot_->set_chart(
        {tr("Eigenvalues"),
         {tr("Component"), Axis::Scale::Whole},
         {tr("Eigenvalue λ"), Axis::Scale::Log},
         {numbered(basis().eigenvalues, Series::Style::Line),
          {{}, {component() + 1.0}, {eigenvalue}, Series::Style::Points, Ink::Orange, 11}}});
    return {{"eigenvalue", figure(eigenvalue)},
            {"share", percent(eigenvalue / basis().total_variance)}};
  }

  LiveValues lift() {
    const std::vector<double> v = lessons::small_eigenvector(*walk_, component());
    const std::vector<int> order = lessons::by_influence(v);
    const int terms = qRound(terms_->value());
    std::vector<FaceSheet::Tile> tiles;
    for (int i = 0; i < std::min(kMostTiles, walk_->sample.size()); ++i) {
      tiles.push_back({to_qimage(walk_->face(order[i])), with_sign(v[order[i]]), i >= terms});
    }
    sheet_->set_tiles(tr("The faces with the largest entries"), tiles);
    result_->set_image(
        signed_image(lessons::lift(*walk_, component(), terms), walk_->size(), ColourMap::Grey));
    result_->set_caption(terms == walk_->sample.size() ? tr("Eigenface %1").arg(component() + 1)
                                                       : tr("The sum of %1").arg(terms));
    return {{"v1", decimal(v[order[0]])},
            {"v2", with_sign(v[order[1]]).insert(1, ' ')},
            {"i1", whole(order[0] + 1)},
            {"i2", whole(order[1] + 1)}};
  }

  LiveValues keep() {
    // The first eight, and then ever wider steps to the last.
    constexpr int kFirst = 8;
    std::vector<FaceSheet::Tile> tiles;
    for (int i = 0, j = 0; i < kMostTiles && j < basis().count(); ++i) {
      const QImage image = signed_image(basis().components.row(j), walk_->size(), ColourMap::Grey);
      tiles.push_back({image, whole(j + 1), j >= kept() && !asking()});
      const double progress = (i + 2.0 - kFirst) / (kMostTiles - kFirst);
      const int ahead = qRound(kFirst * std::pow(1.0 * basis().count() / kFirst, progress)) - 1;
      j = progress > 0 ? std::max(j + 1, ahead) : j + 1;
    }
    sheet_->set_tiles(asking() ? tr("Eigenfaces") : tr("Eigenfaces; the faded ones are dropped"),
                      tiles);
    plot_->set_chart(kept_variance());
    const auto& values = basis().eigenvalues;
    return {{"kept", percent(variance_share(basis(), kept()))},
            {"needed", whole(count_for_variance(values, basis().total_variance, kAskedShare))},
            {"dropped", figure(std::accumulate(values.begin() + kept(), values.end(), 0.0))}};
  }

  Chart kept_variance() const {
    Chart chart{.title = tr("Variance kept"),
                .x = {tr("Eigenfaces kept"), Axis::Scale::Whole, 0, basis().count() + 1},
                .y = {tr("Variance kept"), Axis::Scale::Percent, 0, 1.04},
                .legend = Qt::AlignBottom | Qt::AlignRight};
    const auto mark = [&](const QString& name, double count, Ink ink) {
      chart.series.push_back({name, {count}, {kAskedShare}, Series::Style::Points, ink, 13});
    };
    chart.markers.push_back({Qt::Horizontal, kAskedShare, {}, false, Ink::Grey});
    if (asking() || guess()) mark(tr("Your guess"), guessed_count_->value(), Ink::Purple);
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
    const Reconstruction rebuilt = reconstruct_face(basis(), walk_->face(face()), kept());
    sheet_->set_tiles(name_of(face()), {{to_qimage(walk_->face(face())), tr("The face")},
                                        {levels_image(rebuilt.levels, walk_->size()),
                                         tr("Rebuilt, k = %1").arg(kept())}});
    plot_->set_chart({tr("Weights"),
                      {tr("Eigenface"), Axis::Scale::Whole},
                      {tr("Weight z (grey levels)")},
                      {numbered(rebuilt.weights, Series::Style::Bars)}});
    return {{"z1", whole(rebuilt.weights.front())}, {"rmse", decimal(rebuilt.rmse, 1)}};
  }

  std::shared_ptr<const lessons::Walkthrough> walk_;
  int followed_ = -1;  ///< The document's selection, when the face was last set to it.

  MarkedPicture* flattened_ = add_picture({Flatten}, 2, new MarkedPicture(tr("The face")));
  MarkedPicture* matrix_ = add_picture(
      {SmallMatrix}, 4,
      named("matrix", new MarkedPicture(tr("The small matrix"),
                                        tr("Click a cell, or press Shift and an arrow key."))));
  FaceSheet* sheet_ = add_picture({Mean, Centre, SmallMatrix, Lift, Keep, Project}, 4,
                                  named("faces", new FaceSheet));
  PictureView* result_ = add_picture({Mean, Lift}, 3, new PictureView(tr("The result")));
  Plot* plot_ = new Plot;
  Plot* second_plot_ = new Plot;
  LabelledSlider* face_ = add_slider("face", {Flatten, Centre, Project}, tr("Face"), {},
                                     [this](double) { select_face(); });
  LabelledSlider* row_ = add_slider("row", {Flatten}, tr("Row"), {});
  LabelledSlider* component_ = add_slider("component", {Eigenvectors, Lift}, tr("Component"), {});
  LabelledSlider* averaged_ = add_slider("averaged", {Mean}, tr("Faces averaged"), {});
  LabelledSlider* terms_ = add_slider("terms", {Lift}, tr("Faces in the sum"), {});
  LabelledSlider* guessed_count_ =
      taking_guesses(add_slider("guess", {Keep}, tr("Your guess"), {}));
  LabelledSlider* k_ = new LabelledSlider("k", 1, 1, 1);
};

}  // namespace

Lesson* eigenfaces_lesson(Document& document) { return new EigenfacesLesson(document); }

}  // namespace eigenface::ui
