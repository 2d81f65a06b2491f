#pragma once

#include <QDialog>
#include <QLineEdit>

#include "ui/pages/learn/lecture/plan.h"
#include "ui/pages/learn/planning/slide_editor.h"
#include "ui/widgets/banner.h"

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

  LecturePlan first_;
  QLineEdit* title_ = named("lecture_title", tr("The lecture's title"), new QLineEdit);
  List* library_;
  List* slides_;
  QLabel* total_ = named("total", make_label({}, TextRole::Heading));
  SlideEditor* editor_ = new SlideEditor;
  Banner* banner_ = named("plan_banner", new Banner);
};

}  // namespace eigenface::ui
