#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "core/images/face_set.h"

namespace eigenface::ui {

/// A set at a glance, before it is opened.
class PeoplePreview {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::PeoplePreview)

 public:
  /// The first people, each with their name, their count and their first faces. It has at most so
  /// many rows of people, and as many of unlabelled faces.
  static QWidget* rows_of(const FaceSet& faces, int most_rows);
  /// "Faces: 400 · People: 40", and whatever else there is to count.
  static QString counts_of(const FaceSet& faces);
};

}  // namespace eigenface::ui
