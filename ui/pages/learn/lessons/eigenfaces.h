#pragma once

#include <QCoreApplication>
#include <memory>

#include "core/lessons/walkthrough.h"
#include "ui/charts/plot.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/face_sheet.h"
#include "ui/pages/learn/parts/marked_picture.h"

namespace eigenface::ui {

/// From faces to eigenfaces. Its steps are in eigenfaces_steps.cpp.
class EigenfacesLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::EigenfacesLesson)

 public:
  explicit EigenfacesLesson(Document& document);

 private:
  enum Step { Flatten, Mean, Centre, SmallMatrix, Eigenvectors, Lift, Keep, Project };

  void react(Changes changes) override;
  LiveValues present() override;
  void fit_controls();
  void select_face();
  void follow_selection();

  LiveValues flatten();
  LiveValues take_mean();
  LiveValues centre();
  LiveValues small_matrix();
  LiveValues eigenvectors();
  LiveValues lift();
  LiveValues keep();
  Chart kept_variance() const;
  LiveValues project();

  const Basis& basis() const { return walk_->fit.basis; }
  int face() const { return qRound(face_->value()) - 1; }
  int component() const { return qRound(component_->value()) - 1; }
  int kept() const;
  QString name_of(int index) const;
  QImage centred_image(int index) const;
  QImage eigenface_image(int index) const;

  Lazy<lessons::Walkthrough> work_{document()};
  std::shared_ptr<const lessons::Walkthrough> walk_;
  bool selection_moved_ = false;

  MarkedPicture* flattened_ = new MarkedPicture(tr("The face"));
  MarkedPicture* matrix_ = new MarkedPicture(tr("The small matrix"));
  PictureView* result_ = new PictureView(tr("The result"));
  FaceSheet* sheet_ = new FaceSheet;
  Plot* plot_ = new Plot;
  Plot* second_plot_ = new Plot;
  LabelledSlider* face_ = new LabelledSlider(tr("Face"), 1, 1, 1);
  LabelledSlider* row_ = new LabelledSlider(tr("Row"), 1, 1, 1);
  LabelledSlider* component_ = new LabelledSlider(tr("Component"), 1, 1, 1);
  LabelledSlider* averaged_ = new LabelledSlider(tr("Faces averaged"), 1, 1, 1);
  LabelledSlider* guessed_count_ = new LabelledSlider(tr("Your guess"), 1, 1, 1);
  LabelledSlider* terms_ = new LabelledSlider(tr("Faces in the sum"), 1, 1, 1);
};

}  // namespace eigenface::ui
