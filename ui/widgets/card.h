#pragma once

#include <QCoreApplication>
#include <QFrame>

#include "ui/widgets/controls.h"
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
  /// Puts these below what it has.
  void add(Places places) { add_all(body_, places); }
  QVBoxLayout* body() const { return body_; }

 protected:
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void open_menu();

  QLabel* title_;
  QLabel* note_;
  QToolButton* menu_button_;
  QHBoxLayout* header_;
  QVBoxLayout* body_;
};

}  // namespace eigenface::ui
