#include "ui/pages/learn/planning/plan_dialog.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMessageBox>
#include <QTreeWidget>
#include <algorithm>
#include <utility>

#include "ui/document/language.h"
#include "ui/document/text.h"
#include "ui/pages/learn/lecture/lesson_list.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/manual/manual.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

/// Both lists have these columns. The first number is ✓ in one, and the starting minute in the
/// other.
enum PlanColumn { Words, Mark, Minutes };

struct PlanRow : QTreeWidgetItem {
  PlanRow(PlanItem held, const StepText& text) : item(std::move(held)) {
    setText(Words, text.quiz ? PlanDialog::tr("Quiz: %1").arg(text.quiz->text) : text.title);
    setToolTip(Words, plain_tooltip(text.section + '\n' + QTreeWidgetItem::text(Words)));
    setText(Minutes, QString::number(item.minutes));
    setFlags(flags().setFlag(Qt::ItemIsDropEnabled, false));
  }

  PlanItem item;
};

PlanItem& item_in(QTreeWidgetItem* row) { return static_cast<PlanRow*>(row)->item; }

}  // namespace

class PlanDialog::List : public QTreeWidget {
 public:
  List(const QString& name, const QStringList& heads) {
    setObjectName(name);
    setAccessibleName(heads.front());
    setHeaderLabels(heads);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Words, QHeaderView::Stretch);
  }

  std::function<void()> after_drag;

 private:
  void startDrag(Qt::DropActions actions) override {
    QTreeWidget::startDrag(actions);
    after_drag();
  }
};

PlanDialog::PlanDialog(LecturePlan plan, QWidget* parent)
    : QDialog(parent),
      first_(std::move(plan)),
      library_(new List("library", {tr("Lessons and their steps"), {}, tr("Minutes")})),
      slides_(new List("slides", {tr("Your lecture"), tr("Starts"), tr("Minutes")})) {
  setWindowTitle(tr("Plan the lecture"));
  offer_manual(this, "lesson-plan.md#planning");
  title_->setPlaceholderText(title_->accessibleName());
  QLayout* lists = make_row({{make_library(), 4}, {make_slide_list(), 5}, {make_editor(), 3}});
  QBoxLayout* column = add_all(new QVBoxLayout(this), {make_top_row(), {lists, 1}});
  column->setSpacing(kGap);
  // Return means OK, whichever button was clicked last.
  for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  // A notice must not move the buttons from under the pointer.
  QSizePolicy reserved = banner_->sizePolicy();
  reserved.setRetainSizeWhenHidden(true);
  banner_->setSizePolicy(reserved);
  banner_->setMinimumHeight(buttons->sizeHint().height() + 2 * kGap);
  column->addLayout(make_row({{banner_, 1}, make_column({Stretch{}, buttons})}));

  connect(buttons, &QDialogButtonBox::accepted, this, &PlanDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &PlanDialog::reject);
  show_plan(first_, 0);
  resize(1120, 620);
}

QLayout* PlanDialog::make_top_row() {
  QBoxLayout* row = make_row({make_label(tr("Start from:"))});
  const auto offer = [&](const QString& name, const QString& text, const LecturePlan& start) {
    const auto replace = [this, start] { replace_plan(start, 0, tr("Your plan was replaced.")); };
    row->addWidget(on_click(make_button(name, text), this, replace));
  };
  for (const int minutes : kStandardMinutes)
    offer(QString("plan_%1").arg(minutes), tr("%1 minutes").arg(minutes), standard_plan(minutes));
  offer("every_step", tr("Every step"), plan_of_lessons(lesson_names()));
  offer("no_step", tr("Nothing"), {});
  const QString filter = tr("Lecture plan (*.eflecture)");
  auto* open = on_click(make_button("open_plan", tr("Open a plan…"), "open"), this, [this, filter] {
    const QString path = Dialogs::open_file(this, tr("Open a plan"), filter);
    if (!path.isEmpty()) open_plan(path);
  });
  auto* save = on_click(make_button("save_plan", tr("Save a copy…"), "save"), this, [this, filter] {
    Dialogs::save_with(this, title_->text().isEmpty() ? tr("Lecture") : title_->text(), filter,
                       [this](const std::filesystem::path& path) { write_plan(plan(), path); });
  });
  explain(save,
          tr("A file for a colleague. It holds your slides and notes, and none of the faces."));
  return add_all(row, {Stretch{}, open, save});
}

QLayout* PlanDialog::make_library() {
  for (const QString& name : lesson_names()) {
    const LessonText lesson = read_lesson(name, current_language());
    auto* parent = new QTreeWidgetItem(library_, {lesson.title});
    int minutes = 0;
    for (const StepText& step : lesson.steps) {
      parent->addChild(new PlanRow({step.name, step.minutes}, step));
      minutes += step.minutes;
    }
    parent->setText(Minutes, QString::number(minutes));
  }
  library_->setCurrentItem(library_->topLevelItem(0));
  library_->currentItem()->setExpanded(true);
  connect(library_, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* row) {
    if (row->parent()) insert({item_in(row)});
  });
  auto* add = make_button("add_steps", tr("Add to the lecture"), "add");
  return make_column({library_, on_click(add, this, &PlanDialog::add_selected)});
}

QLayout* PlanDialog::make_slide_list() {
  slides_->setRootIsDecorated(false);
  slides_->setDragDropMode(QAbstractItemView::InternalMove);
  // The rows are in a new order, and one may lie below the summary.
  slides_->after_drag = [this] { show_plan(plan(), current_row()); };
  connect(slides_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
    if (row) fill_editor();
  });
  auto* own = on_click(make_button("add_own", tr("Add my own slide"), "picture"), this, [this] {
    insert({{.minutes = 2, .title = tr("My slide")}});
    own_title_->setFocus(Qt::TabFocusReason);
  });
  auto* up = make_tool_button("earlier", tr("Move up"), "arrow-up");
  auto* down = make_tool_button("later", tr("Move down"), "arrow-down");
  auto* remove = make_tool_button("remove_slides", tr("Remove"), "remove");
  on_click(up, this, [this] { move_current(-1); });
  on_click(down, this, [this] { move_current(1); });
  on_click(remove, this, &PlanDialog::remove_selected);
  return make_column({title_, slides_, make_row({own, up, down, remove, Stretch{1}, total_})});
}

LecturePlan PlanDialog::plan() const {
  LecturePlan shown{title_->text(), {}};
  for (int row = 0; row < slides_->topLevelItemCount(); ++row)
    shown.items.push_back(item_in(slides_->topLevelItem(row)));
  std::ranges::stable_sort(shown.items, {}, &PlanItem::is_summary);
  return shown;
}

int PlanDialog::current_row() const { return std::max(0, slides_->currentIndex().row()); }

PlanItem& PlanDialog::current_item() const { return item_in(slides_->currentItem()); }

void PlanDialog::show_plan(const LecturePlan& plan, int current) {
  title_->setText(plan.title);
  const std::vector<StepText> texts = texts_of(plan);
  slides_->clear();
  for (std::size_t i = 0; i < texts.size(); ++i)
    slides_->addTopLevelItem(new PlanRow(plan.items[i], texts[i]));
  slides_->setCurrentItem(
      slides_->topLevelItem(std::min(current, slides_->topLevelItemCount() - 1)));
  banner_->hide();
  recount();
}

void PlanDialog::recount() {
  const LecturePlan shown = plan();
  for (int i = 0; const PlanItem& item : shown.items) {
    QTreeWidgetItem* row = slides_->topLevelItem(i);
    if (item.is_own()) row->setText(Words, item.title);
    row->setText(Mark, QString::number(shown.start_of(i++)));
    row->setText(Minutes, QString::number(item.minutes));
  }
  for (QTreeWidgetItemIterator row(library_, QTreeWidgetItemIterator::NoChildren); *row; ++row) {
    const bool used = std::ranges::count(shown.items, item_in(*row).step, &PlanItem::step) > 0;
    (*row)->setText(Mark, used ? "✓" : "");
  }
  total_->setText(tr("%1 min in all").arg(shown.start_of(shown.items.size())));
}

void PlanDialog::replace_plan(const LecturePlan& plan, int current, const QString& news) {
  const auto undo = [this, before = this->plan(), row = current_row()] { show_plan(before, row); };
  show_plan(plan, current);
  banner_->show_notice(Tone::Info, news);
  banner_->add_action("undo_plan", tr("Undo"), undo);
}

void PlanDialog::insert(const std::vector<PlanItem>& items) {
  LecturePlan longer = plan();
  const int place = std::min(current_row() + 1, slides_->topLevelItemCount() - 1);
  longer.items.insert(longer.items.begin() + place, items.begin(), items.end());
  show_plan(longer, place + static_cast<int>(items.size()) - 1);
}

void PlanDialog::add_selected() {
  std::vector<PlanItem> items;
  for (QTreeWidgetItemIterator row(library_, QTreeWidgetItemIterator::NoChildren); *row; ++row) {
    if ((*row)->isSelected() || (*row)->parent()->isSelected()) items.push_back(item_in(*row));
  }
  if (!items.empty()) insert(items);
}

void PlanDialog::remove_selected() {
  LecturePlan rest{title_->text(), {}};
  QStringList removed;
  for (QTreeWidgetItemIterator row(slides_); *row; ++row) {
    const bool goes = (*row)->isSelected() && !item_in(*row).is_summary();
    goes ? removed.push_back((*row)->text(Words)) : rest.items.push_back(item_in(*row));
  }
  if (removed.isEmpty()) return;
  replace_plan(rest, current_row(),
               removed.size() == 1 ? tr("Removed “%1”.").arg(removed.front())
                                   : tr("Removed %1 slides.").arg(removed.size()));
}

void PlanDialog::move_current(int by) {
  LecturePlan moved = plan();
  const int row = current_row();
  if (row + by < 0 || std::max(row, row + by) + 1 >= std::ssize(moved.items)) return;
  std::swap(moved.items[row], moved.items[row + by]);
  show_plan(moved, row + by);
}

void PlanDialog::open_plan(const QString& path) {
  try {
    replace_plan(read_plan(path), 0, tr("Your plan was replaced."));
  } catch (const std::exception& failure) {
    banner_->show_notice(Tone::Error, explained(failure));
  }
}

void PlanDialog::accept() {
  try {
    choose_plan(plan());
    QDialog::accept();
  } catch (const std::exception& failure) {
    banner_->show_notice(Tone::Error, explained(failure));
  }
}

void PlanDialog::reject() {
  if (plan() == first_ ||
      QMessageBox::question(this, windowTitle(), tr("Discard your changes to the plan?"),
                            QMessageBox::Discard | QMessageBox::Cancel,
                            QMessageBox::Cancel) == QMessageBox::Discard) {
    QDialog::reject();
  }
}

}  // namespace eigenface::ui
