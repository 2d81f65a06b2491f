#include "ui/widgets/card.h"

#include <QMenu>
#include <QVariant>

#include "ui/widgets/save_and_copy.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

Card::Card(const QString& title, QWidget* content) {
  setProperty("role", "card");
  body_->setContentsMargins(kGap, 8, kGap, 8);
  body_->setSpacing(6);
  body_->addLayout(header_);
  title_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  // As tall as a control, so that headings line up whether or not they have one.
  title_->setContentsMargins(0, 4, 0, 4);
  on_click(menu_button_, this, &Card::open_menu)->hide();
  set_title(title);
  if (content) body_->addWidget(content, 1);
}

void Card::set_title(const QString& title) {
  title_->setText(title);
  setAccessibleName(title);
  title_->setHidden(title.isEmpty());
  note_->setHidden(title.isEmpty());
}

void Card::set_note(const QString& note) {
  note_->setText(note);
  note_->setToolTip(plain_tooltip(note));
}

void Card::add_to_header(QWidget* widget) { header_->insertWidget(header_->count() - 1, widget); }

QAction* Card::add_tool(QWidget* list, const QString& name, const QString& text,
                        const QString& icon_name, const QKeySequence& keys,
                        std::function<void()> act) {
  QAction* action = add_action(*list, {}, text, keys, std::move(act));
  action->setIcon(icon(icon_name));
  action->setShortcutContext(Qt::WidgetShortcut);
  if (!keys.isEmpty())
    action->setToolTip(QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
  list->setContextMenuPolicy(Qt::ActionsContextMenu);
  QToolButton* button = make_tool_button(name, text, icon_name);
  button->setDefaultAction(action);
  add_to_header(button);
  return action;
}

void Card::showEvent(QShowEvent* event) {
  QFrame::showEvent(event);
  menu_button_->setVisible(!title_->isHidden() && findChild<SaveAndCopy*>());
}

void Card::resizeEvent(QResizeEvent* event) {
  QFrame::resizeEvent(event);
  // A page may squeeze a card's content, but never its heading.
  if (sizePolicy().horizontalPolicy() == QSizePolicy::Ignored)
    setMinimumWidth(header_->minimumSize().width() + 2 * (kGap + frameWidth()));
}

void Card::open_menu() {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  QList<SaveAndCopy*> pictures = findChildren<SaveAndCopy*>();
  pictures.removeIf([](const SaveAndCopy* picture) { return !picture->target()->isVisible(); });
  for (SaveAndCopy* picture : pictures) {
    const QString name = plain_menu_text(picture->target()->accessibleName());
    (pictures.size() > 1 ? menu->addMenu(name) : menu)->addActions(picture->ready_actions());
  }
  menu->addSeparator();
  menu->addActions(actions());
  menu->popup(menu_button_->mapToGlobal(
      QPoint(menu_button_->width() - menu->sizeHint().width(), menu_button_->height())));
}

}  // namespace eigenface::ui
