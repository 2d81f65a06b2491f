#include "ui/widgets/recipe_words.h"

#include <QStringList>

#include "core/recognition/comparison.h"
#include "core/recognition/pixels/classifiers/distances.h"
#include "core/recognition/pixels/classifiers/kinds.h"
#include "ui/document/text.h"

namespace eigenface::ui {

QString RecipeWords::name(Preset preset) {
  return QStringList{tr("Textbook"), tr("Photos"), tr("Lighting"),
                     tr("Auto")}[static_cast<int>(preset)];
}

QString RecipeWords::name(Crop crop) {
  return crop == Crop::Face ? tr("Find and align the face") : tr("Whole picture");
}

QString RecipeWords::name(Light light) {
  return QStringList{tr("As it is"), tr("Equalised"), tr("Tan-Triggs")}[static_cast<int>(light)];
}

QString RecipeWords::name(Features features) {
  return features == Features::Patches ? tr("Patches") : tr("Pixels");
}

QString RecipeWords::name(Method method) {
  return method == Method::Fisherfaces ? tr("Fisherfaces") : tr("Eigenfaces");
}

QString RecipeWords::name(Distance distance) { return translated(kind_of(distance).label); }

QString RecipeWords::name(const std::string& classifier) {
  return translated(parse_classifier(classifier).label());
}

QString RecipeWords::name(bool on) { return on ? tr("On") : tr("Off"); }

QString RecipeWords::purpose(Preset preset) {
  return QStringList{
      tr("Pixels as they are, eigenfaces and the Euclidean nearest neighbour."),
      tr("For everyday photos from different days: finds the face, and matches it by patches."),
      tr("For cropped faces under hard light."),
      tr("Chooses a recipe by cross-validation on the training images.")}[static_cast<int>(preset)];
}

QString RecipeWords::summary(const Recipe& recipe) {
  QStringList parts{QString("%1×%2").arg(recipe.size.width).arg(recipe.size.height)};
  if (recipe.crop == Crop::Face) parts << tr("Aligned");
  if (recipe.color) parts << tr("Colour");
  if (!uses_weights(recipe)) return (parts << name(recipe.features)).join(" · ");
  if (recipe.light != Light::None) parts << name(recipe.light);
  if (recipe.standardize) parts << tr("Standardised");
  if (recipe.mirror) parts << tr("Mirrored copies");
  if (recipe.drop > 0) parts << tr("First %1 dropped").arg(recipe.drop);
  parts << (recipe.fisher_axes > 0 ? tr("LDA on %1 axes").arg(recipe.fisher_axes)
                                   : name(recipe.method))
        << name(recipe.distance);
  if (recipe.classifier != Recipe().classifier) parts << name(recipe.classifier);
  return parts.join(" · ");
}

}  // namespace eigenface::ui
