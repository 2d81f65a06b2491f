#pragma once

#include <QListWidget>

#include "core/images/face_set.h"
#include "core/recognition/recognizer.h"

namespace eigenface::ui {

/// A model with the faces that it was trained on: what its verdicts refer to.
struct Judge {
  std::shared_ptr<const Recognizer> recognizer;
  std::shared_ptr<const FaceSet> faces;

  const Model& model() const { return recognizer->model(); }
  /// An entry of the gallery, with this correction of its light.
  QImage face_of(int entry, Light light) const;
};

/// Each person's score as a bar, with a mark at the score that a name needs.
class ScoreList : public QListWidget {
  Q_OBJECT

 public:
  ScoreList();

  void set_scores(std::vector<PersonMatch> scores, Judge judge);

  QSize sizeHint() const override { return {200, 200}; }
  QSize minimumSizeHint() const override { return {120, 60}; }

 signals:
  /// A person was clicked. `image` is the position of their nearest picture.
  void picked(int image);

 private:
  class Rows;

  std::vector<PersonMatch> scores_;
  Judge judge_;
};

}  // namespace eigenface::ui
