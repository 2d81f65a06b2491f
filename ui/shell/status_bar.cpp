// The part of the main window that fills its status bar.

#include <QProgressBar>

#include "ui/document/text.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/recipe_words.h"

namespace eigenface::ui {

QWidget* MainWindow::make_summary() {
  QLabel* summary = named("summary", new ElidedLabel);
  summary->setContentsMargins(8, 0, 8, 0);
  const auto describe = [this, summary](Changes changes) {
    if (!(changes & Change::Faces)) return;
    const Project& project = document_.project();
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
    summary->setText(parts.join(" · "));
    explain(summary, parts.join('\n'));
  };
  describe(Change::Faces);
  connect(&document_, &Document::changed, summary, describe);
  return summary;
}

QWidget* MainWindow::make_work_area() {
  constexpr int kSteps = 140;
  Tasks* tasks = &document_.tasks();
  QLabel* text = make_label();
  auto* progress = named({}, tr("Progress"), new QProgressBar);
  progress->setTextVisible(false);
  progress->setFixedWidth(kSteps);
  QToolButton* cancel = make_tool_button("cancel", tr("Cancel (Esc)"), "close");
  cancel->setText(tr("Cancel"));
  cancel->setIconSize({14, 14});
  cancel->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  cancel->setShortcut(Qt::Key_Escape);
  on_click(cancel, tasks, &Tasks::cancel);
  QWidget* area = named("status_area", make_panel(make_row({text, progress, cancel})));
  area->layout()->setContentsMargins(0, 0, 4, 0);
  const auto follow = [=] {
    const std::optional<Tasks::Status> status = tasks->status();
    area->setHidden(!status);
    if (!status) return;
    text->setText(status->text);
    progress->setMaximum(status->fraction < 0 ? 0 : kSteps);
    progress->setValue(qRound(std::max(0.0, status->fraction) * kSteps));
  };
  follow();
  connect(tasks, &Tasks::status_changed, area, follow);
  return area;
}

}  // namespace eigenface::ui
