#pragma once

#include <QFrame>
#include <functional>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace eigenface::ui {

enum class Tone { Info, Success, Warning, Error };

/// A notice in a tinted strip, with buttons for what to do about it. Hidden until it has one.
class Banner : public QFrame {
  Q_OBJECT

 public:
  explicit Banner(QWidget* parent = nullptr);

  /// Replaces the last notice and its buttons.
  void show_notice(Tone tone, const QString& text);
  /// Adds a button that closes the notice and then acts.
  void add_action(const QString& name, const QString& text, std::function<void()> act);
  void set_closable(bool closable);
  /// Empty while it is hidden.
  QString text() const;

 private:
  QLabel* text_;
  QHBoxLayout* actions_;
  QToolButton* close_;
};

}  // namespace eigenface::ui
