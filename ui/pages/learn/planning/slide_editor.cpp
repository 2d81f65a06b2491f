#include "ui/pages/learn/planning/slide_editor.h"

#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"

namespace eigenface::ui {

SlideEditor::SlideEditor() {
  form_->setContentsMargins({});
  form_->setRowWrapPolicy(QFormLayout::WrapAllRows);
  form_->addRow(tr("Minutes for this slide"), minutes_);
  form_->addRow(tr("Title"), title_);
  form_->addRow(tr("Your text"), text_);
  form_->addRow(picture_);
  form_->addRow(tr("Notes that only you see"), notes_);
  minutes_->setRange(0, PlanItem::kMostMinutes);
  text_->setPlaceholderText(tr("A line that starts with a dash becomes a bullet."));
  picture_->setIconSize({40, 30});
  for (QPlainTextEdit* field : {text_, notes_}) {
    field->setTabChangesFocus(true);
    connect(field, &QPlainTextEdit::textChanged, this, &SlideEditor::report);
  }
  connect(minutes_, &QSpinBox::valueChanged, this, &SlideEditor::report);
  connect(title_, &QLineEdit::textChanged, this, &SlideEditor::report);
}

void SlideEditor::set_item(PlanItem item) {
  const QSignalBlocker quiet(this);
  minutes_->setValue(item.minutes);
  title_->setText(item.title);
  text_->setPlainText(item.text);
  notes_->setPlainText(item.notes);
  picture_->setIcon(QPixmap::fromImage(slide_picture(item)));
  picture_->setText(item.picture.isEmpty() ? tr("Add a picture…") : tr("Remove the picture"));
  form_->setRowVisible(title_, item.is_own());
  form_->setRowVisible(text_, item.is_own() || item.is_summary());
  form_->setRowVisible(picture_, item.is_own());
  item_ = std::move(item);
}

void SlideEditor::report() {
  item_ = {item_.step,     minutes_->value(),    notes_->toPlainText(),
           title_->text(), text_->toPlainText(), item_.picture};
  emit edited(item_);
}

void SlideEditor::change_picture() try {
  if (item_.picture.isEmpty()) {
    const QString path = Dialogs::open_file(this, tr("Add a picture"), Dialogs::picture_filter());
    if (path.isEmpty()) return;
    item_.picture = read_slide_picture(to_path(path));
  } else {
    item_.picture.clear();
  }
  set_item(item_);
  emit edited(item_);
} catch (const std::exception& failure) {
  emit failed(explained(failure));
}

}  // namespace eigenface::ui
