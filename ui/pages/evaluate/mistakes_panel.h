#pragma once

#include <QWidget>
#include <memory>
#include <vector>

#include "core/evaluation/evaluation.h"

class QToolButton;

namespace eigenface::ui {

class Card;
class ConfusionView;
class PictureView;
class ThumbnailView;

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
  ConfusionView* confusion_;
  Card* list_card_;
  ThumbnailView* list_;
  QToolButton* all_;
  PictureView* probe_;
  PictureView* nearest_;
};

}  // namespace eigenface::ui
