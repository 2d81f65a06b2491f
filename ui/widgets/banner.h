#pragma once

#include <QFrame>
#include <QUndoStack>
#include <functional>

#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

namespace eigenface::ui {

enum class Tone { Info, Success, Warning, Error };

void set_tone(QFrame* frame, Tone tone);

/// A notice in a tinted strip, with buttons for what to do about it. Hidden until it has one.
class Banner : public QFrame {
  Q_OBJECT

 public:
  Banner();

  /// Replaces the last notice and its buttons.
  void show_notice(Tone tone, const QString& text);
  /// The same for a list, of which it shows the first few. Its tooltip has them all.
  void show_notes(Tone tone, QStringList notes);
  /// Adds a button that closes the notice and then acts.
  void add_action(const QString& name, const QString& text, std::function<void()> act);
  /// Adds Undo for the latest step. The next one closes the notice.
  void add_undo(const QString& name, QUndoStack& history);
  void set_closable(bool closable) { close_->setVisible(closable); }
  /// Empty while it is hidden.
  QString text() const { return isHidden() ? QString() : text_->text(); }

 private:
  QLabel* text_ = make_paragraph();
  QLayout* actions_ = make_row({});
  QToolButton* close_ = make_tool_button("close_notice", tr("Close this notice"), "close");
  QMetaObject::Connection closing_;
};

}  // namespace eigenface::ui
