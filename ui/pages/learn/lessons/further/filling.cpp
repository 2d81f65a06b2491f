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
  explicit FillingLesson(Document& document) : Lesson(document) {
    add_control_row();
    add_button("eyes", {Paint, WhyNotProject}, tr("The eyes"), [this] { painted_->cover(kEyes); });
    add_button("half", {Paint, WhyNotProject}, tr("One half"), [this] {
      painted_->cover({0.5, 0, 0.5, 1});
    });
    add_button("clear", {Paint, WhyNotProject}, tr("Wipe clean"), [this] { painted_->cover({}); });
    painted_->cover(kEyes);
  }

 private:
  QVariant own_state() const override { return painted_->paint; }
  void set_own_state(const QVariant& paint) override { painted_->paint = paint.value<QImage>(); }

  LiveValues present() override {
    const auto unseen = study("unseen", {.pixels = 12'000, .held_out = true}, set_faces_aside);
    if (!unseen) return {};
    const Basis& basis = unseen->basis;
    if (take_fresh("unseen")) {
      face_->set_range(1, static_cast<double>(unseen->faces.size()));
      count_->set_range(0, basis.count());
      count_->set_value(basis.count());
    }
    const Image& face = unseen->faces[qRound(face_->value()) - 1];
    const int count = step() == WhyNotProject ? qRound(count_->value()) : basis.count();
    std::vector<std::uint8_t> hidden =
        to_grey(painted_->paint.scaled(face.size.width, face.size.height)).pixels;
    // The same draws each time, so that a larger share keeps the lost pixels of a smaller.
    Random random(1);
    if (step() == Scattered)
      std::ranges::generate(hidden, [&] { return random.uniform() < lost_->value(); });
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

    const auto show_guess = [&](PictureView* view, const QString& name,
                                const std::vector<float>& levels) {
      const QString rmse = decimal(hidden_rmse(levels, face.pixels, hidden), 1);
      view->set_image(levels_image(levels, face.size));
      view->set_caption(name + '\n' + tr("Error %1").arg(rmse));
      return rmse;
    };
    const double share =
        1 - static_cast<double>(std::ranges::count(hidden, 0)) / basis.dimensions();
    painted_->set_image(left);
    painted_->set_caption(tr("What is left") + '\n' + tr("%1 hidden").arg(percent(share, 0)));
    painted_->setEnabled(step() != Scattered);
    truth_->set_image(to_qimage(face));
    truth_->set_caption(tr("The truth") + '\n' + tr("Not trained on"));
    const QString rival_name =
        step() == WhyNotProject ? tr("Plain projection") : tr("The mean face");
    return {{"filled", show_guess(filled_, tr("Probabilistic PCA"), filled.levels)},
            {"rival", show_guess(rival_, rival_name, rival)},
            {"hidden", percent(share, 0)},
            {"known", whole((1 - share) * basis.dimensions())},
            {"noise", figure(filled.noise_variance)},
            {"k", whole(count)}};
  }

  PaintedPicture* painted_ = add_picture(kEveryStep, 1, named("painted", new PaintedPicture));
  PictureView* filled_ =
      add_picture(kEveryStep, 1, named("filled", new PictureView(tr("Probabilistic PCA"))));
  PictureView* rival_ = add_picture(kEveryStep, 1, new PictureView(tr("Another guess")));
  PictureView* truth_ = add_picture(kEveryStep, 1, new PictureView(tr("The truth")));
  LabelledSlider* lost_ =
      add_slider("lost", {Scattered}, tr("Pixels lost"), {0.5, 1, 0.01, whole_percent, 0.95});
  LabelledSlider* count_ = add_slider("count", {WhyNotProject}, tr("Components"), {});
  LabelledSlider* face_ = add_slider("face", kEveryStep, tr("Face"), {});
};

}  // namespace

Lesson* filling_lesson(Document& document) { return new FillingLesson(document); }

}  // namespace eigenface::ui
