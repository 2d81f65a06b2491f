#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

#include "ui/pages/learn/lecture/plan.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

/// Lets a teacher put a lecture together. Accepting it makes that the `chosen_plan`.
class PlanDialog : public QDialog {
  Q_OBJECT

 public:
  PlanDialog(LecturePlan plan, QWidget* parent);

  LecturePlan plan() const;
  /// Shows the plan in this file, or why it cannot.
  void open_plan(const QString& path);
  void accept() override;
  void reject() override;

 private:
  class List;

  QLayout* make_top_row();
  QLayout* make_library();
  QLayout* make_slide_list();

  void show_plan(const LecturePlan& plan, int current);
  /// Brings the rows' words and minutes up to date.
  void recount();
  int current_row() const;
  /// For a change that loses something: `news` says what, and Undo is offered.
  void replace_plan(const LecturePlan& plan, int current, const QString& news);
  void insert(const std::vector<PlanItem>& items);
  void add_selected();
  void remove_selected();
  void move_current(int by);

  // The current slide's minutes and notes, and the words and picture of a teacher's own.
  QWidget* make_editor();
  PlanItem& current_item() const;
  void fill_editor();
  void take_edits();
  void change_picture();

  LecturePlan first_;
  QLineEdit* title_ = named("lecture_title", tr("The lecture's title"), new QLineEdit);
  List* library_;
  List* slides_;
  QLabel* total_ = named("total", make_label({}, TextRole::Heading));
  Banner* banner_ = named("plan_banner", new Banner);
  QFormLayout* form_ = new QFormLayout;
  QSpinBox* minutes_ = named("minutes", new QSpinBox);
  QLineEdit* own_title_ = named("own_title", new QLineEdit);
  QPlainTextEdit* text_ = named("own_text", new QPlainTextEdit);
  QPushButton* picture_ = make_button("own_picture", {});
  QPlainTextEdit* notes_ = named("notes", new QPlainTextEdit);
  bool filling_editor_ = false;
};

}  // namespace eigenface::ui
