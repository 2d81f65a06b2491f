#pragma once

#include <memory>
#include <vector>

#include "core/base/random.h"
#include "ui/pages/face_space/morph_card.h"
#include "ui/pages/face_space/scatter_card.h"
#include "ui/widgets/page.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

/// Faces as points: where the real ones lie, and what lives between them.
class FaceSpacePage : public Page {
  Q_OBJECT

 public:
  explicit FaceSpacePage(Document& document);

 protected:
  void refresh(Changes changes) override;
  std::optional<EmptyState> empty_state() override;

 private:
  /// What a change of language must not lose.
  struct Choices {
    std::vector<std::pair<QString, QVariant>> controls;  ///< By their names.
    std::vector<float> weights;
    bool is_morph = false;
  };

  Choices choices() const;
  void restore(const Choices& earlier);
  Card* make_weights_card();
  void place_faces();
  void refit_fisher_axes();

  const Plane& plane() const { return view_->scatter()->plane(); }
  void show_pointed(QPointF place);
  void build(std::vector<float> weights, const QString& caption, bool is_morph = false);
  void build_member(int member);
  void build_selection() { build_member(cloud_->member_of(document().selection())); }
  void build_random();
  void show_built();
  QImage face_of(std::span<const float> weights) const;

  ScatterView* view_ = new ScatterView;
  ScatterCard* scatter_ = new ScatterCard(view_);
  MorphCard* morph_ = new MorphCard;
  Card* faces_ = new Card(tr("Rebuilt from weights"));
  PictureView* pointed_ = named("pointed_face", new PictureView(tr("Under the pointer")));
  PictureView* built_ = named("built_face", new PictureView(tr("Built face")));
  std::vector<LabelledSlider*> sliders_;  ///< Of the leading weights, in standard deviations.

  std::shared_ptr<const FaceCloud> cloud_;  ///< Null until it has caught up with the document.
  std::vector<float> weights_;              ///< Of the built face, on the whole basis.
  bool is_morph_ = false;
  std::optional<Choices> waiting_;  ///< For the cloud.
  Random random_{1};
  Task placing_{document().tasks()};
  Task fitting_{document().tasks()};
};

}  // namespace eigenface::ui
