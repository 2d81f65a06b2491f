#pragma once

#include <QBoxLayout>
#include <QFrame>

class QLabel;

namespace eigenface::ui {

/// A rounded panel with a heading: what pages are built from.
class Card : public QFrame {
 public:
  /// `content`, if given, fills the card.
  explicit Card(const QString& title = {}, QWidget* content = nullptr);

  void set_title(const QString& title);
  /// Muted text after the title, cut short if there is no room.
  void set_note(const QString& note);
  /// Puts a control at the right end of the heading.
  void add_to_header(QWidget* widget);
  QVBoxLayout* body() const { return body_; }

 private:
  QLabel* title_;
  QLabel* note_;
  QHBoxLayout* header_;
  QVBoxLayout* body_;
};

}  // namespace eigenface::ui
