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
    LiveValues values = step() == Sizes && model ? present_sizes(*model->basis) : present_routes();
    if (model)
      values.insert(
          {{"N", whole(model->basis->samples)}, {"D", whole(model->basis->dimensions())}});
    return values;
  }

  LiveValues present_sizes(const Basis& basis) {
    const double pixels = basis.dimensions();
    const double doublings = slider("multiple", tr("With more faces"), {0, 10, 1, doubled});
    const double faces = std::max(1.0, basis.samples * std::exp2(doublings));
    Sketch* sizes = sketch(1, tr("Both matrices to scale"));
    sizes->set_drawing([=](QPainter& painter) { draw_sizes(painter, *sizes, pixels, faces); });
    return {{"faces", whole(faces)},
            {"large", memory_for(pixels)},
            {"small", memory_for(faces)},
            {"ratio", figure(std::pow(pixels / faces, 2))}};
  }

  LiveValues present_routes() {
    const Range sizes{100, 1200, 100, whole, 700};
    const int pixels =
        qRound(step() == Timing ? slider("pixels", tr("Pixels, at most"), sizes) : sizes.start);
    const auto routes =
        study("race", {.images = 50, .pixels = pixels}, lessons::large_and_small, {pixels});
    if (!routes) return {};
    return step() == Timing ? present_timing(*routes) : present_proof(*routes);
  }

  LiveValues present_proof(const lessons::TwoRoutes& routes) {
    const int j = choose("component", tr("Component"), routes.count());
    show_eigenface(sketch(1), routes, tr("Large matrix"), j);
    return {{"n", whole(routes.samples)},
            {"d", whole(routes.rival.eigenfaces.columns())},
            {"by_large", decimal(routes.rival.eigenvalues[j], 3)},
            {"by_small", decimal(routes.small.eigenvalues[j], 3)}};
  }

  LiveValues present_timing(const lessons::TwoRoutes& routes) {
    const double large = routes.rival.seconds;
    const double small = routes.small.seconds;
    const auto time = [](double seconds) { return tr("%1 ms").arg(figure(1000 * seconds)); };
    const std::vector<Bar> bars{{tr("Large matrix"), large, Ink::Orange, time(large)},
                                {tr("Small matrix"), small, Ink::Blue, time(small)}};
    show_chart(2, eigenvalue_chart(routes, tr("Large matrix")));
    show_bars(sketch(1, tr("Time on one core")), bars, std::max(large, small));
    return {{"large_time", time(large)},
            {"small_time", time(small)},
            {"speedup", figure(large / small)},
            {"gap", figure(routes.disagreement())}};
  }
};

}  // namespace

Lesson* trick_lesson(Document& document) { return new TrickLesson(document); }

}  // namespace eigenface::ui
