#include <algorithm>
#include <array>
#include <cmath>

#include "core/lessons/walkthrough.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/cloud_view.h"
#include "ui/pages/learn/parts/marked_picture.h"

namespace eigenface::ui {

namespace {

/// Two rows of two numbers, red above zero and blue below.
void show_cells(Sketch* sketch, const std::array<double, 4>& cells) {
  sketch->set_drawing([sketch, cells](QPainter& painter) {
    const int width = sketch->width();
    const int height = sketch->height();
    const double line = sketch->fontMetrics().height();
    const double tall = std::min(0.32 * width, (height - 1.6 * line) / 2);
    const QSizeF cell(std::min(0.48 * width, 1.6 * tall), tall);
    const QPointF corner(width / 2.0 - cell.width(), (height + 1.2 * line) / 2 - tall);
    draw_line(painter, QRectF(0, corner.y() - 1.2 * line, width, line), Qt::AlignHCenter,
              sketch->accessibleName());
    QFont large = sketch->font();
    large.setPixelSize(std::max(1, qRound(0.38 * tall)));
    painter.setFont(large);
    painter.setPen(light_colours().text);
    for (int i = 0; i < 4; ++i) {
      const QRectF box(corner + QPointF(i % 2 * cell.width(), i < 2 ? 0 : tall), cell);
      const double share = cells[i] / std::max(1e-9, cells[0] + cells[3]);
      painter.fillRect(box.adjusted(2, 2, -2, -2), map_colour(ColourMap::Diverging, 0.55 * share));
      painter.drawText(box, Qt::AlignCenter, decimal(cells[i]));
    }
  });
}

class CovarianceLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::CovarianceLesson)
  enum Step { Entries, Ellipse, Pixels };

 public:
  explicit CovarianceLesson(Document& document) : Lesson(document, {"turn"}) {
    connect(map_, &MarkedPicture::pick_moved, mean_, &MarkedPicture::set_picked);
  }

 private:
  LiveValues present() override { return step() == Pixels ? present_pixels() : present_pilots(); }

  /// Anticlockwise about their mean.
  void turn_pilots_by(double angle) {
    const Vector x = lessons::unit_vector(angle);
    Cloud cloud = view_->cloud();
    const Vector mean = lessons::mean_of(cloud);
    for (Vector& p : cloud) p = mean + (p.x - mean.x) * x + (p.y - mean.y) * Vector{-x.y, x.x};
    view_->set_cloud(cloud);
  }

  LiveValues present_pilots() {
    slider("turn", tr("Turn the cloud"), {-90, 90, 1, degrees},
           [this](double to) { turn_pilots_by(to - setting("turn")); });
    button("reset", tr("Reset the pilots"), [this] {
      setting("turn") = 0;
      view_->reset();
    });
    Scene scene = view_->plain_scene();
    scene.frame = {0, 2, 9.4, 9};
    const lessons::Covariance c = lessons::covariance(scene.points);
    if (step() == Ellipse) {
      scene.arrows = {{2 * std::sqrt(c.first_value) * c.first, "w_1"},
                      {2 * std::sqrt(std::max(0.0, c.second_value)) * c.second, "w_2", Ink::Green}};
    }
    view_->guide = step() == Ellipse ? CloudView::Guide::Ellipse : CloudView::Guide::Products;
    place(5, view_)->set_scene(scene);
    stack(2);
    show_cells(sketch(1, tr("The covariance matrix C")), {c.xx, c.xy, c.xy, c.yy});
    if (step() == Ellipse)
      show_cells(sketch(1, tr("C along w₁ and w₂")), {c.first_value, 0, 0, c.second_value});
    return {{"xx", decimal(c.xx)},
            {"xy", decimal(c.xy)},
            {"yy", decimal(c.yy)},
            {"first", decimal(c.first_value)},
            {"second", decimal(c.second_value)},
            {"total", decimal(c.xx + c.yy)}};
  }

  LiveValues present_pixels() {
    const auto walk = study("walk", {}, lessons::walk_through);
    if (!walk) return {};
    const Size size = walk->size();
    if (take_fresh("walk")) {
      mean_->set_image(levels_image(walk->fit.basis.mean, size));
      mean_->set_picked({size.width * 3 / 10, size.height * 6 / 10});
    }
    const QPoint at = mean_->picked();
    const int pixel = at.y() * size.width + at.x();
    const std::vector<float> row = lessons::covariances_with(*walk, pixel);
    map_->set_image(signed_image(row, size, ColourMap::Diverging));
    map_->set_picked(at);
    for (MarkedPicture* picture : {mean_, map_}) place(1, picture)->mark_picked(size.width / 60.0);
    const double dimensions = walk->centred.columns();
    return {{"i", QString::number(pixel + 1)},
            {"variance", whole(row[pixel])},
            {"least", whole(std::ranges::min(row))},
            {"D", whole(dimensions)},
            {"entries", whole(dimensions * dimensions)}};
  }

  const QString hint_ = tr("Click a pixel, or press Shift and an arrow key.");
  CloudView* view_ = add_picture("cloud", new CloudView);
  MarkedPicture* mean_ = add_picture("mean", new MarkedPicture(tr("The mean face"), hint_));
  MarkedPicture* map_ =
      add_picture("map", new MarkedPicture(tr("Its covariance with every pixel"), hint_));
};

}  // namespace

Lesson* covariance_lesson(Document& document) { return new CovarianceLesson(document); }

}  // namespace eigenface::ui
