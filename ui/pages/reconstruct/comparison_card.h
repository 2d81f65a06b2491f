#pragma once

#include <vector>

#include "core/reconstruction/reconstruction.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labelled_slider.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

/// What the user has done to a face before it is rebuilt.
struct Damage {
  std::vector<Box> covers;  ///< Blacked out, in the face's pixels.
  double noise = 0;         ///< The deviation of Gaussian noise, in grey levels.

  bool any() const { return !covers.empty() || noise > 0; }
  /// The noise has the same pattern every time, so that only its strength changes.
  Image done_to(Image face) const;
};

/// The face, its reconstruction and their difference, with the controls that damage the face.
class ComparisonCard : public Card {
  Q_OBJECT

 public:
  /// The page's two buttons stand before its own. Playing and repairing end each other.
  ComparisonCard(QPushButton* play, QPushButton* sum);

  const Damage& damage() const { return damage_; }
  void set_damage(const Damage& damage);
  /// Whether the covered parts are to be filled in from the rest.
  bool is_repairing() const { return repair_->isChecked(); }

  /// `role` says whether the model was trained on it. An empty face means that none was found.
  void show_face(const Image& face, const QString& role);
  /// `clean` is the face before any damage.
  void show_rebuilt(const Image& face, const Image& clean, const Reconstruction& rebuilt);
  /// `mean_guess` is the same face repaired with no eigenfaces.
  void show_repaired(const Image& clean, const std::vector<float>& levels,
                     const std::vector<float>& mean_guess, int components);

 signals:
  void damage_changed();

 private:
  QWidget* make_damage_controls();
  void cover(const QRectF& area);
  void show_result(const QString& title, const Image& truth, const std::vector<float>& levels,
                   int components);

  Damage damage_;
  bool new_cover_ = true;
  PictureView* original_ = named("original", new PictureView(tr("Original")));
  PictureView* rebuilt_ = named("rebuilt", new PictureView(tr("Reconstruction")));
  PictureView* error_ = named("error_map", new PictureView(tr("Error")));
  LabelledSlider* noise_ =
      named("noise", new LabelledSlider(tr("Noise"), 0, 80, 1,
                                        [](double noise) { return QString("σ = %1").arg(noise); }));
  QPushButton* damaging_ = make_button("show_damage", tr("Damage it"));
  QPushButton* repair_ = make_button("repair", tr("Repair"));
  QToolButton* restore_ =
      make_tool_button("restore_face", tr("Takes the covers and the noise away."), "undo");
};

}  // namespace eigenface::ui
