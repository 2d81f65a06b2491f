#pragma once

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

#include "ui/pages/learn/lecture/plan.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

/// The minutes and notes of one slide, and the words and picture of a teacher's own.
class SlideEditor : public QWidget {
  Q_OBJECT

 public:
  SlideEditor();

  void set_item(PlanItem item);

 signals:
  /// By the user.
  void edited(const eigenface::ui::PlanItem& item);
  void failed(const QString& explanation);

 private:
  void report();
  void change_picture();

  PlanItem item_;
  QFormLayout* form_ = new QFormLayout(this);
  QSpinBox* minutes_ = named("minutes", new QSpinBox);
  QLineEdit* title_ = named("own_title", new QLineEdit);
  QPlainTextEdit* text_ = named("own_text", new QPlainTextEdit);
  QPushButton* picture_ =
      on_click(make_button("own_picture", {}), this, &SlideEditor::change_picture);
  QPlainTextEdit* notes_ = named("notes", new QPlainTextEdit);
};

}  // namespace eigenface::ui
