#pragma once

#include <QAction>
#include <QComboBox>
#include <QPointer>
#include <memory>

#include "ui/pages/learn/lecture/lesson_player.h"
#include "ui/pages/learn/lecture/recorder.h"
#include "ui/pages/learn/parts/formula_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/page.h"

namespace eigenface::ui {

/// The lessons. Left and Right (or Page Up and Page Down) turn the steps, Up and Down the lessons.
class LearnPage : public Page {
  Q_OBJECT

 public:
  explicit LearnPage(Document& document);

  LessonPlayer& player() const { return *player_; }
  bool take_files(const QStringList& paths) override;
  void begin_presentation();
  bool open_table(const QString& path);
  QString unfinished_work() const override;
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
  enum class Handout { Questions, Answers, Notes };

  QLayout* make_top_row();
  QWidget* make_text_card();
  void list_sections();
  void show_words();
  /// `path` is a plan file to begin with, if any.
  void edit_plan(const QString& path = {});
  void show_demo();
  void save_handout(Handout kind);
  /// Null cancels or ends the recording of a handout.
  void set_recorder(std::unique_ptr<LectureRecorder> recorder);

  LessonPlayer* player_;
  QWidget* presentation_ = nullptr;
  QPointer<QPushButton> way_back_;  ///< In the status bar, during a live demo.
  std::unique_ptr<LectureRecorder> recorder_;
  Task writing_{document().tasks()};

  QAction* open_table_ =
      named("open_table_of_numbers", new QAction(tr("Open a table of numbers…"), this));
  QAction* save_handout_ =
      named("save_handout", new QAction(tr("Save the lecture as a handout"), this));
  QComboBox* lessons_ = named("lessons", tr("Lessons"), new QComboBox);
  QPushButton* handout_ = make_button("handout", tr("Handout") + "  ", "save");
  QPushButton* cancel_handout_ = make_button("cancel_handout", tr("Cancel the handout"));
  Card* stage_ = new Card({}, player_);
  FormulaView* formula_ = named("formula", new FormulaView);
  QLabel* heading_ = named("step_title", make_paragraph({}, TextRole::Title));
  QLabel* prose_ = named("step_text", make_paragraph());
  QLabel* position_ = make_label({}, TextRole::Muted);
  QPushButton* back_ = make_button("back", tr("Back"));
  QPushButton* next_ = make_primary_button("next", tr("Next"));
};

}  // namespace eigenface::ui
