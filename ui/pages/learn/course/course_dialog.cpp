#include "ui/pages/learn/course/course_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <functional>

#include "ui/document/language.h"
#include "ui/pages/learn/course/lesson_list.h"
#include "ui/pages/learn/lesson_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

CourseDialog::CourseDialog(const QStringList& course, QWidget* parent)
    : QDialog(parent), list_(new QListWidget) {
  setWindowTitle(tr("Choose lessons"));
  list_->setObjectName("course");
  list_->setAccessibleName(tr("Lessons"));
  list_->setDragDropMode(QAbstractItemView::InternalMove);
  list_->setSpacing(2);

  auto* side = new QVBoxLayout;
  const auto add = [&](const QString& name, const QString& text, const std::function<void()>& act) {
    QPushButton* button = make_button(name, text);
    button->setAutoDefault(false);
    side->addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
  };
  add("earlier", tr("Move up"), [this] { move_current(-1); });
  add("later", tr("Move down"), [this] { move_current(1); });
  side->addStretch();
  add("short_plan", tr("45 minutes"), [this] { show_course(lessons_of(LessonPlan::Short)); });
  add("long_plan", tr("90 minutes"), [this] { show_course(lessons_of(LessonPlan::Long)); });
  add("all_lessons", tr("All lessons"),
      [this] { show_course(lessons_of(LessonPlan::Everything)); });

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  const auto allow = [this, buttons] {
    buttons->button(QDialogButtonBox::Ok)->setEnabled(!this->course().isEmpty());
  };
  connect(list_, &QListWidget::itemChanged, this, allow);

  auto* row = new QHBoxLayout;
  row->addWidget(list_, 1);
  row->addLayout(side);
  auto* column = new QVBoxLayout(this);
  column->setSpacing(kGap);
  column->addWidget(make_paragraph(
      tr("Tick the lessons to give, and drag them into order. The page, the presentation and the "
         "handout all follow this list.")));
  column->addLayout(row, 1);
  column->addWidget(buttons);
  show_course(course);
  resize(480, 520);
}

QStringList CourseDialog::course() const {
  QStringList names;
  for (int row = 0; row < list_->count(); ++row) {
    const QListWidgetItem& item = *list_->item(row);
    if (item.checkState() == Qt::Checked) names << item.data(Qt::UserRole).toString();
  }
  return names;
}

void CourseDialog::show_course(const QStringList& course) {
  QStringList names = course + lessons_of(LessonPlan::Everything);
  names.removeDuplicates();
  list_->clear();
  for (const QString& name : names) {
    auto* item = new QListWidgetItem(read_lesson(name, current_language()).title, list_);
    item->setData(Qt::UserRole, name);
    item->setCheckState(course.contains(name) ? Qt::Checked : Qt::Unchecked);
  }
  list_->setCurrentRow(0);
}

void CourseDialog::move_current(int by) {
  const int row = list_->currentRow();
  if (row < 0 || row + by < 0 || row + by >= list_->count()) return;
  list_->insertItem(row + by, list_->takeItem(row));
  list_->setCurrentRow(row + by);
}

}  // namespace eigenface::ui
