#include "ui/shell/summary_label.h"

#include "ui/document/document.h"
#include "ui/document/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/recipe_words.h"

namespace eigenface::ui {

SummaryLabel::SummaryLabel(const Document& document) {
  setObjectName("summary");
  setContentsMargins(8, 0, 8, 0);
  connect(&document, &Document::changed, this, [this, &document](Changes changes) {
    if (changes & Change::Faces) describe(document);
  });
  describe(document);
}

void SummaryLabel::describe(const Document& document) {
  const Project& project = document.project();
  QStringList parts;
  if (project.imported) parts << tr("Imported model");
  parts << tr("Images: %L1").arg(project.faces.size())
        << tr("People: %L1").arg(people_of(project).size());
  if (project.model) parts << RecipeWords::summary(project.model->recipe);
  if (project.faces.generated) {
    parts << tr("Generated faces: nobody real");
  } else if (!project.faces.credit.empty()) {
    parts << credit_of(project.faces);
  }
  setText(parts.join(" · "));
  explain(this, parts.join('\n'));
}

}  // namespace eigenface::ui
