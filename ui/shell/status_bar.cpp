#include "ui/shell/status_bar.h"

#include "ui/document/text.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/recipe_words.h"

namespace eigenface::ui {

StatusBar::StatusBar(Document& document) {
  Tasks* tasks = &document.tasks();
  QToolButton* cancel = make_tool_button("cancel", tr("Cancel (Esc)"), "close");
  cancel->setText(tr("Cancel"));
  cancel->setIconSize({14, 14});
  cancel->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  cancel->setShortcut(Qt::Key_Escape);
  progress_->setTextVisible(false);
  progress_->setFixedWidth(140);
  work_->setLayout(make_row({work_text_, progress_, on_click(cancel, tasks, &Tasks::cancel)}));
  work_->layout()->setContentsMargins(0, 0, 4, 0);
  summary_->setContentsMargins(8, 0, 8, 0);
  addWidget(summary_, 1);
  addPermanentWidget(work_);
  setSizeGripEnabled(false);
  setFixedHeight(30);

  connect(tasks, &Tasks::status_changed, this, [this, tasks] { show_work(tasks->status()); });
  connect(&document, &Document::changed, this, [this, &document](Changes changes) {
    if (changes & Change::Faces) show_project(document.project());
  });
  show_work(tasks->status());
  show_project(document.project());
}

void StatusBar::show_project(const Project& project) {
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
  summary_->setText(parts.join(" · "));
  explain(summary_, parts.join('\n'));
}

void StatusBar::show_work(const std::optional<Tasks::Status>& status) {
  constexpr int kSteps = 140;
  work_->setHidden(!status);
  if (!status) return;
  work_text_->setText(status->text);
  progress_->setMaximum(status->fraction < 0 ? 0 : kSteps);
  progress_->setValue(qRound(std::max(0.0, status->fraction) * kSteps));
}

}  // namespace eigenface::ui
