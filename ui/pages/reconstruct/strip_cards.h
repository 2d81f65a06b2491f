#pragma once

#include <QImage>
#include <vector>

#include "ui/pages/reconstruct/projected_face.h"
#include "ui/widgets/card.h"

namespace eigenface::ui {

class PictureView;

/// The same face from more and more eigenfaces.
class GrowthCard : public Card {
  Q_OBJECT

 public:
  GrowthCard();
  void show_projected(const ProjectedFace& projected);
  void show_count(int components);

 signals:
  void picked(int components);

 private:
  std::vector<PictureView*> views_;
  std::vector<int> counts_;
};

/// mean + w1 e1 + w2 e2 + ... = reconstruction, in pictures.
class SumCard : public Card {
  Q_OBJECT

 public:
  SumCard();
  void show_projected(const ProjectedFace& projected);
  void show_sum(const QImage& sum, int components);

 private:
  PictureView* add_picture(QHBoxLayout& row, const QString& title);

  PictureView* mean_ = nullptr;
  std::vector<PictureView*> terms_;
  std::vector<QLabel*> signs_;
  QLabel* rest_;
  PictureView* sum_ = nullptr;
};

}  // namespace eigenface::ui
