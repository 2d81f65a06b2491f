#pragma once

#include <QWidget>
#include <optional>

class QBoxLayout;
class QLabel;

namespace eigenface::ui {

class FormulaView;
class LessonPlayer;

/// A full-screen window with one picture and one sentence, for a projector and a clicker.
class Presentation : public QWidget {
  Q_OBJECT

 public:
  /// Borrows the player, which `parent` must take back when this has `ended`.
  Presentation(LessonPlayer& player, QWidget* parent);

 signals:
  void ended();

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  void add_keys();
  void show_words();

  LessonPlayer& player_;
  std::optional<bool> shows_formulas_;  ///< Until the F key decides, each step does.
  bool is_new_ = true;                  ///< The keys are listed until the first is pressed.
  QLabel* title_;
  QLabel* place_;
  FormulaView* formula_;
  QLabel* sentence_;
  QWidget* blank_;
};

}  // namespace eigenface::ui
