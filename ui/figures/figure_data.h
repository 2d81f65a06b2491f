#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <memory>
#include <optional>

#include "core/evaluation/error_curves.h"
#include "core/evaluation/evaluation.h"
#include "core/project/project.h"
#include "ui/figures/basis/face_cloud.h"

namespace eigenface::ui {

/// How much of the work behind the figures is wanted.
struct DataNeeds {
  bool evaluates = true;
  int components = 200;  ///< The basis goes on beyond k, up to here.

  /// Whether data made for this gives the same figures as data made for `other`.
  bool covers(const DataNeeds& other) const {
    return components == other.components && (evaluates || !other.evaluates);
  }
};

/// The numbers behind a project's figures, under its split. Making them is slow, and any thread may
/// do it.
class FigureData {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::FigureData)

 public:
  FigureData(const Project& project, const FaceFinder& finder, const Job& job = {},
             const DataNeeds& wanted = {});

  const Model& model() const { return cloud->model; }
  const FaceSet& faces() const { return cloud->faces; }
  static QString skipped_note(const FaceSet& faces);

  DataNeeds needs;
  RecipeOptions options;
  Protocol protocol;
  std::shared_ptr<const FaceCloud> cloud;  ///< In the basis of the images that are not held out.
  ErrorCurves errors;
  std::optional<Evaluation> evaluation;
  QString obstacle;  ///< Why these faces cannot be evaluated, if that is so.
  QStringList notes;
};

}  // namespace eigenface::ui
