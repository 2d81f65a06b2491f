#include <algorithm>
#include <optional>

#include "core/base/random.h"
#include "core/decomposition/pca/pca.h"
#include "core/decomposition/probabilistic.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/marked_picture.h"

namespace eigenface::ui {

namespace {

/// A face space, and faces that played no part in it: every tenth of the sample, and one at least.
struct UnseenFaces {
  Basis basis;
  std::vector<Image> faces;
};

UnseenFaces set_faces_aside(FaceSet sample, const Job& job) {
  UnseenFaces unseen;
  for (int i = sample.size() - 1; i >= 0; i -= 10) {
    unseen.faces.insert(unseen.faces.begin(), *sample.images[i].original);
    sample.images.erase(sample.images.begin() + i);
  }
  unseen.basis = fit_pca(lessons::flatten(sample), {.components = {.count = 100}}, job).basis;
  return unseen;
}

/// A picture that can be painted over. The paint lies on the unit square, so it fits any face.
class PaintedPicture : public MarkedPicture {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::PaintedPicture)

 public:
  PaintedPicture()
      : MarkedPicture(tr("What is left"), tr("Drag to paint, or press Shift and an arrow key.")) {
    setCursor(Qt::CrossCursor);
    connect(this, &MarkedPicture::pick_moved, this, [this] { stroke(); });
  }

  /// Replaces all the paint with one box.
  void cover(const QRectF& box) {
    paint.fill(Qt::black);
    QPainter painter(&paint);
    painter.scale(paint.width(), paint.height());
    painter.fillRect(box, Qt::white);
  }

  QImage paint{224, 224, QImage::Format_RGB32};

 private:
  void mousePressEvent(QMouseEvent* event) override {
    last_.reset();
    MarkedPicture::mousePressEvent(event);
  }

  void stroke() {
    if (image().isNull()) return;
    const QPointF at = picked() + QPointF(0.5, 0.5);
    QPainter painter(&paint);
    painter.scale(1.0 * paint.width() / image().width(), 1.0 * paint.height() / image().height());
    painter.setPen(QPen(Qt::white, 0.16 * image().width(), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(last_.value_or(at), at);
    last_ = at;
  }

  std::optional<QPointF> last_;
};

class FillingLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::FillingLesson)
  enum Step { Paint, WhyNotProject, Scattered };

  static constexpr QRectF kEyes{0, 40.0 / 112, 1, 20.0 / 112};

 public:
  explicit FillingLesson(Document& document) : Lesson(document, {"face"}) {
    painted_->cover(kEyes);
  }

 private:
  QVariant own_state() const override { return painted_->paint; }
  void set_own_state(const QVariant& paint) override { painted_->paint = paint.value<QImage>(); }

  std::vector<std::uint8_t> under_paint(Size size) const {
    return to_grey(painted_->paint.scaled(size.width, size.height)).pixels;
  }

  std::vector<std::uint8_t> scattered(int pixels) {
    const double lost = slider("lost", tr("Pixels lost"), {0.5, 1, 0.01, whole_percent, 0.95});
    // The same draws each time, so that a larger share keeps the lost pixels of a smaller.
    Random random(1);
    std::vector<std::uint8_t> hidden(pixels);
    std::ranges::generate(hidden, [&] { return random.uniform() < lost; });
    return hidden;
  }

  void offer_covers() {
    next_control_row();
    button("eyes", tr("The eyes"), [this] { painted_->cover(kEyes); });
    button("half", tr("One half"), [this] { painted_->cover({0.5, 0, 0.5, 1}); });
    button("clear", tr("Wipe clean"), [this] { painted_->cover({}); });
  }

  LiveValues present() override {
    const auto unseen = study("unseen", {.pixels = 12'000, .held_out = true}, set_faces_aside);
    if (!unseen) return {};
    const Basis& basis = unseen->basis;
    int count = basis.count();
    if (step() == WhyNotProject) count = whole_slider("count", tr("Components"), 0, count, count);
    const std::vector<std::uint8_t> hidden =
        step() == Scattered ? scattered(basis.dimensions()) : under_paint(unseen->faces[0].size);
    const Image& face =
        unseen->faces[choose("face", tr("Face"), static_cast<int>(unseen->faces.size()))];
    if (step() != Scattered) offer_covers();
    Image blackened = face;
    QImage left = to_qimage(face).convertToFormat(QImage::Format_RGB32);
    const QRgb paint = light_colours().ink(Ink::Sky).rgb();
    for (int d = 0; d < basis.dimensions(); ++d) {
      if (hidden[d] == 0) continue;
      blackened.pixels[d] = 0;
      left.setPixel(d % face.size.width, d / face.size.width, paint);
    }
    const FilledIn filled = fill_in(basis, face.pixels, hidden, count);
    const std::vector<float> rival =
        step() == WhyNotProject
            ? reconstruct(basis, project(basis, blackened.pixels, count).weights)
            : fill_in(basis, face.pixels, hidden, 0).levels;

    const double share =
        1 - static_cast<double>(std::ranges::count(hidden, 0)) / basis.dimensions();
    place(1, painted_)->set_image(left);
    painted_->set_caption(tr("What is left") + '\n' + tr("%1 hidden").arg(percent(share, 0)));
    painted_->setEnabled(step() != Scattered);
    const auto show_guess = [&](const QString& name, const std::vector<float>& levels) {
      const QString rmse = decimal(hidden_rmse(levels, face.pixels, hidden), 1);
      show_image(1, name, levels_image(levels, face.size), name + '\n' + tr("Error %1").arg(rmse));
      return rmse;
    };
    const QString filled_error = show_guess(tr("Probabilistic PCA"), filled.levels);
    const QString rival_error =
        show_guess(step() == WhyNotProject ? tr("Plain projection") : tr("The mean face"), rival);
    show_image(1, tr("The truth"), to_qimage(face), tr("The truth") + '\n' + tr("Not trained on"));
    return {{"filled", filled_error},
            {"rival", rival_error},
            {"hidden", percent(share, 0)},
            {"known", whole((1 - share) * basis.dimensions())},
            {"noise", figure(filled.noise_variance)},
            {"k", whole(count)}};
  }

  PaintedPicture* painted_ = add_picture("painted", new PaintedPicture);
};

}  // namespace

Lesson* filling_lesson(Document& document) { return new FillingLesson(document); }

}  // namespace eigenface::ui
