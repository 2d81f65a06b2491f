#include "ui/shell/status_area.h"

#include <QBoxLayout>
#include <QProgressBar>

#include "ui/document/tasks.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

StatusArea::StatusArea(Tasks& tasks)
    : tasks_(tasks), text_(make_label()), progress_(new QProgressBar) {
  setObjectName("status_area");
  QToolButton* cancel = make_tool_button("cancel", tr("Cancel (Esc)"), "close");
  cancel->setText(tr("Cancel"));
  cancel->setIconSize({14, 14});
  cancel->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  cancel->setShortcut(Qt::Key_Escape);
  progress_->setTextVisible(false);
  progress_->setFixedWidth(140);
  progress_->setAccessibleName(tr("Progress"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 4, 0);
  row->addWidget(text_);
  row->addWidget(progress_);
  row->addWidget(cancel);
  connect(cancel, &QToolButton::clicked, &tasks, &Tasks::cancel);
  connect(&tasks, &Tasks::status_changed, this, &StatusArea::refresh);
  refresh();
}

void StatusArea::refresh() {
  constexpr int kSteps = 140;
  const std::optional<Tasks::Status> status = tasks_.status();
  setHidden(!status);
  if (!status) return;
  text_->setText(status->text);
  progress_->setMaximum(status->fraction < 0 ? 0 : kSteps);
  progress_->setValue(qRound(std::max(0.0, status->fraction) * kSteps));
}

}  // namespace eigenface::ui
