#pragma once

#include <QDialog>
#include <QScrollArea>

#include "core/sources/import.h"
#include "ui/document/tasks.h"
#include "ui/shell/import/choices_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

/// Shows a source as it will be read, beside the options that change that.
class ImportDialog : public QDialog {
  Q_OBJECT

 public:
  ImportDialog(QWidget* window, int threads, Import import);

  const FaceSet& faces() const { return import_.faces; }

 private:
  void revise();
  void show_import();
  void try_readings();
  QWidget* make_reading_card(const Reading& reading, const Import& tried);
  void show_failure(const QString& explanation);

  Import import_;
  Tasks tasks_;  ///< Its own, since it may outlive the document.
  Task reading_{tasks_, std::chrono::milliseconds(120)};  ///< Waits for the next typed character.
  ChoicesForm* form_ = new ChoicesForm(import_.options);
  QScrollArea* faces_ = new QScrollArea;
  QLabel* counts_ = named("import_counts", make_label({}, TextRole::Heading));
  QLabel* notes_ = named("import_notes", make_paragraph({}, TextRole::Muted));
  Banner* failure_ = new Banner;
  QPushButton* open_ = make_primary_button("import_open", tr("Open"));
};

}  // namespace eigenface::ui
