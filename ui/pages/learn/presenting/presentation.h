#pragma once

#include <optional>

#include "ui/pages/learn/lecture/lesson_player.h"
#include "ui/pages/learn/parts/formula_view.h"

namespace eigenface::ui {

/// A full-screen window with one picture and one sentence, for a projector and a clicker. With a
/// second screen it takes that one, and the notes go on the first.
class Presentation : public QWidget {
  Q_OBJECT

 public:
  /// Borrows the player, which `parent` must take back when this has `ended`.
  Presentation(LessonPlayer& player, QWidget* parent);

 signals:
  void ended();
  /// It ends right after this.
  void demo_requested();

 private:
  void resizeEvent(QResizeEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

  /// A window for the presenter's own screen: the slide's notes and minutes, and what comes next.
  QWidget* make_notes();
  void add_keys(QWidget* window);
  /// Fills this screen, and shows the notes on another if there is one.
  void take_screen(const QScreen* projector);
  void show_words();

  LessonPlayer& player_;
  std::optional<bool> shows_formulas_;  ///< Until the F key decides, each step does.
  bool is_new_ = true;                  ///< The keys are listed until the first is pressed.
  QLabel* title_ = named("slide_title", make_paragraph({}, TextRole::Heading));
  QLabel* place_ = named("keys_or_place", make_label({}, TextRole::Muted));
  FormulaView* formula_ = named("slide_formula", new FormulaView);
  QLabel* sentence_ = named("sentence", make_paragraph());
  QWidget* blank_ = named("blank", new QWidget(this));
  QWidget* notes_ = make_notes();
};

}  // namespace eigenface::ui
