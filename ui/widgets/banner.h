#pragma once

#include <QFrame>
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
  /// Adds a button that closes the notice and then acts.
  void add_action(const QString& name, const QString& text, std::function<void()> act);
  void set_closable(bool closable) { close_->setVisible(closable); }
  /// Empty while it is hidden.
  QString text() const { return isHidden() ? QString() : text_->text(); }

 private:
  QLabel* text_ = make_paragraph();
  QLayout* actions_ = make_row({});
  QToolButton* close_ = make_tool_button("close_notice", tr("Close this notice"), "close");
};

}  // namespace eigenface::ui
