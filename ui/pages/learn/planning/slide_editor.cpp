#include <QScopedValueRollback>

#include "ui/document/text.h"
#include "ui/pages/learn/planning/plan_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"

namespace eigenface::ui {

QWidget* PlanDialog::make_editor() {
  form_->setContentsMargins({});
  form_->setRowWrapPolicy(QFormLayout::WrapAllRows);
  form_->addRow(tr("Minutes for this slide"), minutes_);
  form_->addRow(tr("Title"), own_title_);
  form_->addRow(tr("Your text"), text_);
  form_->addRow(picture_);
  form_->addRow(tr("Notes that only you see"), notes_);
  minutes_->setRange(0, PlanItem::kMostMinutes);
  text_->setPlaceholderText(tr("A line that starts with a dash becomes a bullet."));
  picture_->setIconSize({40, 30});
  for (QPlainTextEdit* field : {text_, notes_}) {
    field->setTabChangesFocus(true);
    connect(field, &QPlainTextEdit::textChanged, this, &PlanDialog::take_edits);
  }
  connect(minutes_, &QSpinBox::valueChanged, this, &PlanDialog::take_edits);
  connect(own_title_, &QLineEdit::textChanged, this, &PlanDialog::take_edits);
  on_click(picture_, this, &PlanDialog::change_picture);
  return make_panel(form_);
}

void PlanDialog::fill_editor() {
  const QScopedValueRollback filling(filling_editor_, true);
  const PlanItem& item = current_item();
  minutes_->setValue(item.minutes);
  own_title_->setText(item.title);
  text_->setPlainText(item.text);
  notes_->setPlainText(item.notes);
  picture_->setIcon(QPixmap::fromImage(slide_picture(item)));
  picture_->setText(item.picture.isEmpty() ? tr("Add a picture…") : tr("Remove the picture"));
  form_->setRowVisible(own_title_, item.is_own());
  form_->setRowVisible(text_, item.is_own() || item.is_summary());
  form_->setRowVisible(picture_, item.is_own());
}

void PlanDialog::take_edits() {
  if (filling_editor_) return;
  PlanItem& item = current_item();
  item = {item.step,          minutes_->value(),    notes_->toPlainText(),
          own_title_->text(), text_->toPlainText(), item.picture};
  banner_->hide();
  recount();
}

void PlanDialog::change_picture() try {
  LecturePlan changed = plan();
  QByteArray& picture = changed.items[current_row()].picture;
  if (!picture.isEmpty()) {
    picture.clear();
    return replace_plan(changed, current_row(), tr("The picture was removed."));
  }
  const QString path = Dialogs::open_file(this, tr("Add a picture"), Dialogs::picture_filter());
  if (path.isEmpty()) return;
  picture = read_slide_picture(to_path(path));
  show_plan(changed, current_row());
} catch (const std::exception& failure) {
  banner_->show_notice(Tone::Error, explained(failure));
}

}  // namespace eigenface::ui
