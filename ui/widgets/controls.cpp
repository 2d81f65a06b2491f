#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QVariant>
#include <array>

#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

QLabel* make_label(const QString& text, TextRole role) {
  static constexpr std::array kRoles = {"body", "muted", "heading", "title"};
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setProperty("role", kRoles[static_cast<int>(role)]);
  return label;
}

QLabel* make_paragraph(const QString& text, TextRole role) {
  QLabel* label = make_label(text, role);
  label->setWordWrap(true);
  // A long name or path must not widen the window.
  label->setMinimumWidth(1);
  return label;
}

QString plain_tooltip(const QString& text) {
  if (text.isEmpty()) return {};
  return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString plain_menu_text(QString text) {
  constexpr int kLongest = 72;
  text = text.simplified();
  if (text.size() > kLongest) text = text.first(kLongest / 2) + u'…' + text.last(kLongest / 2);
  return text.replace('&', "&&");
}

QPushButton* make_button(const QString& name, const QString& text, const QString& icon_name) {
  auto* button = named(name, new QPushButton(text));
  button->setIconSize({20, 16});
  button->setProperty("is_bin", icon_name == "remove");
  if (!icon_name.isEmpty()) button->setIcon(icon(icon_name));
  return button;
}

QPushButton* make_primary_button(const QString& name, const QString& text,
                                 const QString& icon_name) {
  QPushButton* button = make_button(name, text);
  button->setProperty("role", "primary");
  if (!icon_name.isEmpty()) button->setIcon(icon_on_accent(icon_name));
  return button;
}

QToolButton* make_tool_button(const QString& name, const QString& text, const QString& icon_name) {
  auto* button = named(name, text, new QToolButton);
  if (!icon_name.isEmpty()) button->setIcon(icon(icon_name));
  button->setIconSize({18, 18});
  button->setProperty("is_bin", icon_name == "remove");
  button->setToolTip(plain_tooltip(text));
  return button;
}

QWidget* make_dialog_buttons(QDialog* dialog, QPushButton* action) {
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  buttons->addButton(action, QDialogButtonBox::AcceptRole);
  action->setDefault(true);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  return buttons;
}

QAction* add_action(QWidget& menu, const QString& name, const QString& text,
                    const QKeySequence& keys, std::function<void()> act) {
  return named(name, menu.addAction(text, keys, &menu, std::move(act)));
}

}  // namespace eigenface::ui
