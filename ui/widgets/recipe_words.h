#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/recognition/recipe.h"

namespace eigenface::ui {

/// What the window calls the parts of a recipe.
class RecipeWords {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::RecipeWords)

 public:
  static QString name(Preset preset);
  static QString name(Crop crop);
  static QString name(Light light);
  static QString name(Features features);
  static QString name(Method method);
  static QString name(Distance distance);
  static QString name(const std::string& classifier);
  static QString name(bool on);
  static QString purpose(Preset preset);
  /// Such as "92×112 · Eigenfaces · Euclidean".
  static QString summary(const Recipe& recipe);
};

}  // namespace eigenface::ui
