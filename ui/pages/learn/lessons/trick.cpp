#include <QLocale>
#include <algorithm>
#include <cmath>

#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lessons/routes.h"
#include "ui/pages/learn/parts/formula.h"

namespace eigenface::ui {

namespace {

/// Of a square matrix of doubles.
QString memory_for(double side) {
  return QLocale(QLocale::English)
      .formattedDataSize(static_cast<qint64>(side * side * sizeof(double)), 1,
                         QLocale::DataSizeSIFormat);
}

/// Two square matrices side by side, on one scale.
void draw_sizes(QPainter& painter, const QWidget& sketch, double pixels, double faces) {
  const double width = sketch.width();
  const double room = std::min(sketch.height() - 3.4 * sketch.fontMetrics().height(), 0.48 * width);
  const auto square = [&](double middle, double side, Ink ink, const QString& name) {
    // A speck stays visible even when it is truly less than a pixel.
    const double drawn = std::max(1.5, side * room / std::max(pixels, faces));
    painter.fillRect(QRectF(middle - drawn / 2, room - drawn, drawn, drawn), colours().ink(ink));
    const Formula label = typeset(name, 1.4 * sketch.fontInfo().pixelSize());
    label.paint(painter, {middle - label.width / 2, room + 8 + label.ascent});
    painter.setPen(colours().muted);
    painter.drawText(QRectF(middle - width / 4, 0, width / 2, sketch.height()),
                     Qt::AlignHCenter | Qt::AlignBottom,
                     QString("%1 × %1, %2").arg(whole(side), memory_for(side)));
  };
  square(0.27 * width, pixels, Ink::Orange, "X X\\T");
  square(0.75 * width, faces, Ink::Blue, "X\\T X");
}

class TrickLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::TrickLesson)
  enum Step { Sizes, Proof, Timing };

 public:
  using Lesson::Lesson;

 private:
  LiveValues present() override {
    const Model* model = document().model();
    LiveValues values = step() == Sizes && model ? present_sizes(*model->basis) : present_timing();
    if (model)
      values.insert(
          {{"N", whole(model->basis->samples)}, {"D", whole(model->basis->dimensions())}});
    return values;
  }

  LiveValues present_sizes(const Basis& basis) {
    const double pixels = basis.dimensions();
    const double faces = std::max(1.0, basis.samples * std::exp2(multiple_->value()));
    sizes_->set_drawing(
        [=, this](QPainter& painter) { draw_sizes(painter, *sizes_, pixels, faces); });
    return {{"faces", whole(faces)},
            {"large", memory_for(pixels)},
            {"small", memory_for(faces)},
            {"ratio", figure(std::pow(pixels / faces, 2))}};
  }

  LiveValues present_timing() {
    const int pixels = qRound(pixels_->value());
    const auto timing =
        study("race", {.images = 50, .pixels = pixels}, lessons::large_and_small, {pixels});
    if (!timing) return {};
    const lessons::Route& large = timing->rival;
    const lessons::Route& small = timing->small;
    const int j = show_routes(*timing, tr("Large matrix"), *component_, *sheet_, *plot_);
    const auto time = [](const lessons::Route& route) {
      return tr("%1 ms").arg(figure(1000 * route.seconds));
    };
    times_->set_bars({{tr("Large matrix"), large.seconds, Ink::Orange, time(large)},
                      {tr("Small matrix"), small.seconds, Ink::Blue, time(small)}},
                     std::max(large.seconds, small.seconds));
    return {{"n", whole(timing->samples)},
            {"d", whole(large.eigenfaces.columns())},
            {"by_large", decimal(large.eigenvalues[j], 3)},
            {"by_small", decimal(small.eigenvalues[j], 3)},
            {"large_time", time(large)},
            {"small_time", time(small)},
            {"speedup", figure(large.seconds / small.seconds)},
            {"gap", figure(timing->disagreement())}};
  }

  Sketch* sizes_ = add_picture({Sizes}, 1, new Sketch(tr("Both matrices to scale")));
  FaceSheet* sheet_ = add_picture({Proof}, 1, new FaceSheet);
  Plot* plot_ = add_picture({Timing}, 2, new Plot);
  BarList* times_ = add_picture({Timing}, 1, new BarList(tr("Time on one core")));
  LabelledSlider* multiple_ =
      add_slider("multiple", {Sizes}, tr("With more faces"), {0, 10, 1, doubled});
  LabelledSlider* component_ = add_slider("component", {Proof}, tr("Component"), {});
  LabelledSlider* pixels_ =
      add_slider("pixels", {Timing}, tr("Pixels, at most"), {100, 1200, 100, whole, 700});
};

}  // namespace

Lesson* trick_lesson(Document& document) { return new TrickLesson(document); }

}  // namespace eigenface::ui
