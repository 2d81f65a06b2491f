#include "ui/widgets/drawing/small_print.h"

#include <QDir>

#include "ui/document/text.h"
#include "ui/widgets/recipe_words.h"

namespace eigenface::ui {

QString set_name(const FaceSet& faces) {
  return faces.source.empty() ? QString() : QDir(QString::fromStdString(faces.source)).dirName();
}

QString small_print(const FaceSet& faces, const Recipe& recipe, const QString& setting) {
  QStringList parts{set_name(faces), RecipeWords::summary(recipe),
                    recipe.components > 0 ? QString("k = %1").arg(recipe.components) : QString(),
                    setting};
  parts.removeAll(QString());
  return (parts.join(" · ") + '\n' + credit_of(faces)).trimmed();
}

}  // namespace eigenface::ui
