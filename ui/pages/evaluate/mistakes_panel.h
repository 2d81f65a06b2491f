#pragma once

#include <QWidget>
#include <memory>
#include <vector>

#include "ui/pages/evaluate/confusion_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

/// The confusion matrix, and the faces behind the mistakes or behind one of its cells.
class MistakesPanel : public QWidget {
  Q_OBJECT

 public:
  MistakesPanel();

  /// Null shows nothing.
  void set_evaluation(std::shared_ptr<const Evaluation> evaluation);

 signals:
  void face_picked(const eigenface::FaceImage& image);

 private:
  void save_square();
  void list_mistakes();
  void list(std::vector<Trial> trials, const QString& title);
  void show_trial(int row);
  void pick_face(int Trial::*side);

  std::shared_ptr<const Evaluation> evaluation_;
  std::vector<Trial> trials_;
  ConfusionView* confusion_ = new ConfusionView;
  Card* list_card_ = named("trials_card", new Card);
  ThumbnailView* list_ =
      named("trials", new ThumbnailView(tr("Test images and their nearest training images")));
  QToolButton* all_ = make_tool_button("all_mistakes", tr("Back to all mistakes"), "close");
  PictureView* probe_ = named("trial_probe", new PictureView(tr("Test image")));
  PictureView* nearest_ = named("trial_nearest", new PictureView(tr("Nearest training image")));
};

}  // namespace eigenface::ui
