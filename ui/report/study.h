#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <memory>
#include <optional>

#include "core/evaluation/evaluation.h"
#include "core/project/project.h"
#include "core/recognition/reconstruction.h"
#include "ui/charts/figures/face_cloud.h"

namespace eigenface::ui {

/// The numbers behind an assignment's figures. Making one is slow, and any thread may do it.
class Study {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::Study)

 public:
  Study(const Project& project, const Protocol& protocol, const FaceFinder& finder,
        const Job& job = {});

  const Model& model() const { return cloud->model; }
  const FaceSet& faces() const { return cloud->faces; }

  /// In the basis of the protocol's training images. Where those differ from test to test, as in
  /// `loo` and `kfold`, or nothing can be tested, it is the basis of all the images.
  std::shared_ptr<const FaceCloud> cloud;
  /// Its held-out curve comes from images that its basis never saw.
  ErrorCurves errors;
  std::optional<Evaluation> evaluation;
  QStringList notes;

 private:
  void measure_errors(const RecipeOptions& options, std::uint64_t seed, const FaceFinder& finder,
                      const Job& job);
  void note(const std::vector<Message>& messages);
};

}  // namespace eigenface::ui
