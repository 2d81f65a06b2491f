#pragma once

#include <QImage>
#include <vector>

#include "ui/pages/reconstruct/projected_face.h"
#include "ui/widgets/card.h"
#include "ui/widgets/drawing/contact_sheet.h"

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
  std::vector<CaptionedPicture> strip() const;

  std::vector<PictureView*> views_;
  std::vector<int> counts_;
  ProjectedFace projected_;
};

/// mean + z₁w₁ + z₂w₂ + ... = reconstruction, in pictures.
class SumCard : public Card {
  Q_OBJECT

 public:
  SumCard();
  void show_projected(const ProjectedFace& projected);
  void show_sum(const QImage& sum, int components);

 private:
  std::vector<CaptionedPicture> strip() const;
  PictureView* add_picture(QHBoxLayout& row, const QString& title);

  PictureView* mean_ = nullptr;
  std::vector<PictureView*> terms_;
  std::vector<QLabel*> signs_;
  QLabel* rest_;
  PictureView* sum_ = nullptr;
};

}  // namespace eigenface::ui
