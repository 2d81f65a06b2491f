#pragma once

#include <QLabel>
#include <QPushButton>
#include <QString>
#include <QToolButton>

namespace eigenface::ui {

enum class TextRole { Body, Muted, Heading, Title };

/// A label that never reads its text as markup.
QLabel* make_label(const QString& text = {}, TextRole role = TextRole::Body);
/// The same, wrapping over several lines.
QLabel* make_paragraph(const QString& text = {}, TextRole role = TextRole::Body);

/// Text for a tooltip that wraps, and shows any markup in it as it was typed.
QString plain_tooltip(const QString& text);
/// Sets a plain tooltip, which screen readers get too.
void explain(QWidget* widget, const QString& text);
/// Text for a menu, a button or a tab, where a lone `&` would mark a shortcut.
QString plain_menu_text(QString text);

/// `name` is the object name that tests look for; `icon_name` is a file in resources/icons.
QPushButton* make_button(const QString& name, const QString& text, const QString& icon_name = {});
/// For the one action that a view is about.
QPushButton* make_primary_button(const QString& name, const QString& text,
                                 const QString& icon_name = {});
/// Only an icon. `text` is its tooltip and accessible name.
QToolButton* make_tool_button(const QString& name, const QString& text, const QString& icon_name);

}  // namespace eigenface::ui
