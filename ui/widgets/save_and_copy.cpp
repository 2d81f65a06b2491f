#include "ui/widgets/save_and_copy.h"

#include <QAbstractScrollArea>
#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QFocusEvent>
#include <QGuiApplication>

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

SaveAndCopy::SaveAndCopy(QWidget* target, std::function<QImage()> image, std::function<void()> save)
    : QWidget(target) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(4, 4, 4, 4);
  row->setSpacing(4);
  add("copy", tr("Copy picture"), QKeySequence::Copy, [image] {
    if (const QImage shown = image(); !shown.isNull())
      QGuiApplication::clipboard()->setImage(shown);
  });
  add("save", tr("Save picture…"), QKeySequence("Ctrl+E"), [target, image, save = std::move(save)] {
    if (save) return save();
    const QImage shown = image();
    if (!shown.isNull()) Dialogs::save_image(target, target->accessibleName(), shown);
  });
  target->setContextMenuPolicy(Qt::ActionsContextMenu);
  target->setFocusPolicy(Qt::StrongFocus);
  target->installEventFilter(this);
  if (auto* scrolled = qobject_cast<QAbstractScrollArea*>(target))
    scrolled->viewport()->installEventFilter(this);
  setCursor(Qt::ArrowCursor);
  hide();
}

void SaveAndCopy::add(const QString& name, const QString& text, const QKeySequence& keys,
                      const std::function<void()>& act) {
  auto* action = new QAction(icon(name), text, this);
  action->setObjectName(name + "_picture");
  action->setShortcut(keys);
  action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
  connect(action, &QAction::triggered, this, act);
  parentWidget()->addAction(action);

  const QString hint = QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText));
  QToolButton* button = make_tool_button({}, hint, name);
  button->setProperty("role", "floating");
  button->setFocusPolicy(Qt::NoFocus);
  connect(button, &QToolButton::clicked, action, &QAction::trigger);
  layout()->addWidget(button);
}

void SaveAndCopy::move_to_corner() {
  adjustSize();
  const auto* scrolled = qobject_cast<QAbstractScrollArea*>(parentWidget());
  move((scrolled ? scrolled->viewport() : parentWidget())->width() - width(), 0);
}

bool SaveAndCopy::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::Resize && !isHidden()) move_to_corner();
  if (watched != parent()) return false;
  const auto by_keyboard = [event] {
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    return reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
  };
  if (event->type() == QEvent::Enter || (event->type() == QEvent::FocusIn && by_keyboard())) {
    move_to_corner();
    raise();
    show();
  } else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
    hide();
  }
  return false;
}

}  // namespace eigenface::ui
