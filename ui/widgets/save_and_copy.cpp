#include "ui/widgets/save_and_copy.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

SaveAndCopy::SaveAndCopy(QWidget* target, std::function<QImage()> image, std::function<void()> save)
    : QObject(target), target_(target) {
  // What saves itself is drawn on demand, which is too slow to do just to ask.
  is_empty_ = [image, is_drawn = save != nullptr] { return !is_drawn && image().isNull(); };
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
}

void SaveAndCopy::add(const QString& name, const QString& text, const QKeySequence& keys,
                      const std::function<void()>& act) {
  actions_ << add_action(*target_, name + "_picture", text, keys, act);
  actions_.back()->setIcon(icon(name));
  actions_.back()->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

QList<QAction*> SaveAndCopy::ready_actions() {
  // Those that were added later may need no current picture.
  for (QAction* action : actions_.first(2)) action->setDisabled(is_empty_());
  return actions_;
}

bool SaveAndCopy::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::ContextMenu || event->type() == QEvent::ShortcutOverride)
    ready_actions();
  return false;
}

}  // namespace eigenface::ui
