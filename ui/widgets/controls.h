#pragma once

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QString>
#include <QToolButton>
#include <functional>
#include <utility>

namespace eigenface::ui {

enum class TextRole { Body, Muted, Heading, Title };

/// A label that never reads its text as markup.
QLabel* make_label(const QString& text = {}, TextRole role = TextRole::Body);
/// The same, wrapping over several lines.
QLabel* make_paragraph(const QString& text = {}, TextRole role = TextRole::Body);

/// Text for a tooltip that wraps, and shows any markup in it as it was typed.
QString plain_tooltip(const QString& text);
/// Text for a menu, a button or a tab, where a lone `&` would mark a shortcut.
QString plain_menu_text(QString text);

// These four give back what they were given, so that a control is made in one expression.

/// Sets the object name that tests look for, and under which a page keeps a control's state.
template <typename Object>
Object* named(const QString& name, Object* object) {
  object->setObjectName(name);
  return object;
}

/// The same, with what a screen reader calls it.
template <typename Widget>
Widget* named(const QString& name, const QString& spoken, Widget* widget) {
  widget->setAccessibleName(spoken);
  return named(name, widget);
}

/// Sets a plain tooltip, which screen readers get too.
template <typename Widget>
Widget* explain(Widget* widget, const QString& text) {
  widget->setToolTip(plain_tooltip(text));
  widget->setAccessibleDescription(text);
  return widget;
}

/// `act` is a function, or a member of `receiver`.
template <typename Button, typename Receiver, typename Act>
Button* on_click(Button* button, Receiver* receiver, Act act) {
  QObject::connect(button, &QAbstractButton::clicked, receiver, std::move(act));
  return button;
}

/// `name` is the object name; `icon_name` is a file in resources/icons.
QPushButton* make_button(const QString& name, const QString& text, const QString& icon_name = {});
/// For the one action that a view is about.
QPushButton* make_primary_button(const QString& name, const QString& text,
                                 const QString& icon_name = {});
/// Only an icon. `text` is its tooltip and accessible name.
QToolButton* make_tool_button(const QString& name, const QString& text, const QString& icon_name);

/// `action`, which Return presses, beside a Cancel that closes the dialog.
QWidget* make_dialog_buttons(QDialog* dialog, QPushButton* action);

/// Adds an entry to a menu, or to the context menu of another widget.
QAction* add_action(QWidget& menu, const QString& name, const QString& text,
                    const QKeySequence& keys, std::function<void()> act);

}  // namespace eigenface::ui
