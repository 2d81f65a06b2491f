#pragma once

#include <QCoreApplication>
#include <QFrame>

#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/layouts.h"

namespace eigenface::ui {

/// A rounded panel with a heading: what pages are built from. If it has pictures or plots, the
/// heading ends in a menu with their `SaveAndCopy` actions and the card's own `actions()`.
class Card : public QFrame {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::Card)

 public:
  /// `content`, if given, fills the card.
  explicit Card(const QString& title = {}, QWidget* content = nullptr);

  void set_title(const QString& title);
  /// Muted text after the title, cut short if there is no room.
  void set_note(const QString& note);
  /// Puts a control at the right end of the heading.
  void add_to_header(QWidget* widget);
  /// An action as a button in the heading, and in the context menu of `list`, where `keys` work.
  QAction* add_tool(QWidget* list, const QString& name, const QString& text,
                    const QString& icon_name, const QKeySequence& keys, std::function<void()> act);
  /// Puts these below what it has.
  void add(Places places) { add_all(body_, places); }
  QVBoxLayout* body() const { return body_; }

 protected:
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void open_menu();

  QLabel* title_ = make_label({}, TextRole::Heading);
  QLabel* note_ = new ElidedLabel;
  QToolButton* menu_button_ = make_tool_button("save_menu", tr("Save or copy"), "save");
  QBoxLayout* header_ = make_row({title_, {note_, 1}, menu_button_});
  QVBoxLayout* body_ = new QVBoxLayout(this);
};

}  // namespace eigenface::ui
