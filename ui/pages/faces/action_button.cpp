#include "ui/pages/faces/action_button.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

QToolButton* make_action_button(QWidget* view, const QString& name, const QString& text,
                                const QString& icon_name, const QKeySequence& keys,
                                std::function<void()> act) {
  auto* action = new QAction(icon(icon_name), text, view);
  action->setShortcut(keys);
  action->setShortcutContext(Qt::WidgetShortcut);
  if (!keys.isEmpty())
    action->setToolTip(QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
  QObject::connect(action, &QAction::triggered, view, std::move(act));
  view->addAction(action);
  view->setContextMenuPolicy(Qt::ActionsContextMenu);
  QToolButton* button = make_tool_button(name, text, icon_name);
  button->setDefaultAction(action);
  return button;
}

}  // namespace eigenface::ui
