#pragma once

#include <QCoreApplication>
#include <QPointF>
#include <span>
#include <vector>

#include "ui/figures/basis/face_cloud.h"

namespace eigenface::ui {

/// A direction in face space. A face's place on it is the dot product with its leading weights.
struct SpaceAxis {
  QString name;
  QString label;  ///< With its unit.
  std::vector<float> direction;
};

/// The flat view of face space along two different axes.
struct Plane {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::Plane)

 public:
  /// The leading principal components, scaled to standard deviations.
  static std::vector<SpaceAxis> component_axes(const Basis& basis);
  /// The leading Fisher axes of the training faces, over k weights. None if the faces lack what
  /// that needs: two people, one of them with two images, and two components.
  static std::vector<SpaceAxis> fisher_axes(const FaceCloud& cloud, int components, const Job& job);

  QPointF place_of(std::span<const float> weights) const;
  /// The weights of the most ordinary face that lies at `place`.
  std::vector<float> weights_at(QPointF place, const Basis& basis) const;

  SpaceAxis across;
  SpaceAxis up;
};

/// Such as "+1.5 σ".
QString in_sigmas(double value);

}  // namespace eigenface::ui
