#include <QFileInfo>
#include <algorithm>
#include <array>
#include <utility>

#include "core/images/codec.h"
#include "core/lessons/face_map.h"
#include "ui/pages/learn/lessons/recognition/trial_lesson.h"
#include "ui/pages/learn/parts/marked_picture.h"
#include "ui/widgets/dialogs.h"

namespace eigenface::ui {

namespace {

/// Each window's residual at its centre, so that the map lies over the photo.
QImage map_image(const lessons::FaceMap& map) {
  const auto [best, worst] = std::ranges::minmax(map.residuals.values());
  Image image(map.photo.size);
  for (int y = 0; y < map.residuals.rows(); ++y) {
    for (int x = 0; x < map.residuals.columns(); ++x) {
      const double closeness = (worst - map.residuals(y, x)) / std::max(1.0F, worst - best);
      image.at(x + map.window.width / 2, y + map.window.height / 2) =
          static_cast<std::uint8_t>(25 + 230 * closeness * closeness);
    }
  }
  return to_qimage(image);
}

class FailuresLesson : public TrialLesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::FailuresLesson)
  enum Step { Move, Align, Relight, CorrectLight, Map };

 public:
  explicit FailuresLesson(Document& document) : TrialLesson(document) {
    connect(photo_view_, &MarkedPicture::pick_moved, map_view_, &MarkedPicture::set_picked);
  }

  bool take_file(const QString& path) override {
    if (step() != Map || !QFileInfo(path).isFile()) return false;
    reading_.start(
        tr("Reading the photo"),
        [path](const Job&) { return make_face_image({}, {}, read_image(to_path(path))).original; },
        [this](std::shared_ptr<const GreyImage> photo) {
          photo_ = std::move(photo);
          forget("map");
          redraw();
        });
    return true;
  }

 private:
  LiveValues present() override {
    if (step() == Map) return present_map();
    using enum lessons::Repair;
    constexpr std::array kRepairs{None, Alignment, None, LightCorrection};
    // Each repair opens on the disturbance that it is for.
    const bool of_light = step() >= Relight;
    const lessons::Disturbance disturbance{
        .shift =
            slider("shift", tr("Shift"), {-0.25, 0.25, 0.01, whole_percent, of_light ? 0 : 0.15}),
        .degrees = slider("turn", tr("Turn"), {-40, 40, 1, degrees}),
        .scale = slider("scale", tr("Scale"), {0.6, 1.4, 0.01, whole_percent, 1}),
        .side_light = of_light ? 1.0 : 0.0};
    next_control_row();
    LiveValues values = present_trial(kRepairs.at(step()), disturbance);
    button("reset", tr("Reset"), [this] { restart_step(); });
    return values;
  }

  LiveValues present_map() {
    const double height = slider("height", tr("Face height"),
                                 {0.15, 0.95, 0.05, whole_percent, lessons::kGroupFaceHeight});
    button("open_photo", tr("Open a photo…"), [this] {
      take_file(Dialogs::open_file(this, tr("Open a photo"), Dialogs::picture_filter()));
    });
    const auto search = [photo = photo_, height](FaceSet faces, const Job& job) {
      const Image searched = photo ? *photo : lessons::take_group_photo(faces);
      return lessons::map_faces(faces, searched, height, job);
    };
    const auto map = study("map", {.held_out = true}, search, {height});
    if (!map) return {};
    const QSize window(map->window.width, map->window.height);
    const QPoint middle(window.width() / 2, window.height() / 2);
    if (take_fresh("map")) {
      photo_view_->set_image(to_qimage(map->photo));
      map_view_->set_image(map_image(*map));
      map_view_->set_picked(QPoint(map->best[0].x, map->best[0].y) + middle);
    }
    const Matrix<float>& residuals = map->residuals;
    const QPoint at = map_view_->picked() - middle;
    const QPoint corner(std::clamp(at.x(), 0, residuals.columns() - 1),
                        std::clamp(at.y(), 0, residuals.rows() - 1));
    std::vector<MarkedPicture::Mark> marks;
    for (const Box& box : map->best)
      marks.push_back({QRectF(QPoint(box.x, box.y), window), Ink::Green});
    marks.push_back({QRectF(corner, window)});
    place(1, photo_view_)->set_marks(marks);
    photo_view_->set_picked(corner + middle);
    place(1, map_view_)->set_marks({marks.back()});
    const auto [least, most] = std::ranges::minmax(residuals.values());
    return {{"here", whole(residuals(corner.y(), corner.x()))},
            {"best", whole(least)},
            {"worst", whole(most)},
            {"windows", whole(1.0 * residuals.rows() * residuals.columns())}};
  }

  std::shared_ptr<const GreyImage> photo_;  ///< Null until the user opens one.
  Task reading_{document().tasks()};

  const QString hint_ = tr("Click a place, or press Shift and an arrow key.");
  MarkedPicture* photo_view_ = add_picture("photo", new MarkedPicture(tr("The photo"), hint_));
  MarkedPicture* map_view_ = add_picture("map", new MarkedPicture(tr("The face map"), hint_));
};

}  // namespace

Lesson* failures_lesson(Document& document) { return new FailuresLesson(document); }

}  // namespace eigenface::ui
