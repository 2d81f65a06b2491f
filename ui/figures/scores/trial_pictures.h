#pragma once

#include <QCoreApplication>
#include <QImage>
#include <QStringList>
#include <vector>

#include "core/evaluation/evaluation.h"

namespace eigenface::ui {

/// Shows the faces of an evaluation's trials. The evaluation must outlive it.
class TrialPictures {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::TrialPictures)

 public:
  explicit TrialPictures(const Evaluation& evaluation) : evaluation_(evaluation) {}

  /// Each wrong pair once, however many repeats made it.
  std::vector<Trial> mistakes() const;
  /// Framed as the recipe frames it, in its own light. Null for -1.
  QImage face(int image) const;
  /// The test image beside its nearest training image.
  QImage pair(const Trial& trial) const;
  QSize pair_size() const;
  static QString legend();
  /// Such as "s1 → s5", and then the same with the names of the images.
  QStringList caption(const Trial& trial) const;

 private:
  const Evaluation& evaluation_;
};

}  // namespace eigenface::ui
