#pragma once

#include <memory>

#include "ui/widgets/page.h"

class QComboBox;

namespace eigenface::ui {

class Card;
class FormulaView;
class HandoutWriter;
class LessonPlayer;

/// The lessons. Left and Right (or Page Up and Page Down) turn the steps, Up and Down the lessons.
class LearnPage : public Page {
  Q_OBJECT

 public:
  explicit LearnPage(Document& document);
  ~LearnPage() override;

  LessonPlayer& player() const { return *player_; }
  bool take_files(const QStringList& paths) override;
  bool begin_presentation() override;
  bool open_table(const QString& path) override;
  QList<QAction*> file_actions() override { return {open_table_, save_handout_}; }

 protected:
  /// The player follows the document itself, since a presentation may have it.
  void refresh(Changes /*changes*/) override {}
  /// The first lessons need no faces, and the others say what they lack.
  std::optional<EmptyState> empty_state() override { return {}; }
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QLayout* make_top_row();
  QWidget* make_text_card();
  void list_lessons();
  void show_words();
  void choose_lessons();
  void save_handout();
  void end_handout(const QString& news);

  LessonPlayer* player_;
  QWidget* presentation_ = nullptr;
  std::unique_ptr<HandoutWriter> handout_;

  QAction* open_table_;
  QAction* save_handout_;
  QComboBox* lessons_;
  Card* stage_;
  FormulaView* formula_;
  QPushButton* handout_button_ = nullptr;
  QLabel* heading_ = nullptr;
  QLabel* prose_ = nullptr;
  QLabel* position_ = nullptr;
  QPushButton* back_ = nullptr;
  QPushButton* next_ = nullptr;
};

}  // namespace eigenface::ui
