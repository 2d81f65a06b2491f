#pragma once

#include <QCheckBox>
#include <QDialog>
#include <QListWidget>
#include <QProgressBar>
#include <set>
#include <string>
#include <vector>

#include "core/project/sharing.h"
#include "ui/document/document.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

struct Lecture;

/// "Share with students": says whose faces the web page will hold, and writes it. It is accepted
/// once the file is there. Closing it stops the work.
class ShareDialog : public QDialog {
  Q_OBJECT

 public:
  ShareDialog(Document& document, QWidget* parent);

  /// What was written where.
  const QString& outcome() const { return outcome_; }

 private:
  void list_people(std::vector<PersonToShare> people);
  std::set<std::string> ticked() const;
  void show_choice();
  void set_working(bool working);
  void train();
  void record(const Update& trained);
  void write(const Update& trained, const Lecture& lecture);

  Document& document_;
  Project project_ = document_.edited();
  std::vector<PersonToShare> people_;
  QString path_;
  QString outcome_;
  QListWidget* list_ = named("shared_people", tr("Whose faces it will hold"), new QListWidget);
  QCheckBox* everyone_ = new QCheckBox(tr("Everyone"));
  QCheckBox* with_lecture_ = named(
      "with_lecture", new QCheckBox(tr("Include the lecture that is chosen on the Learn page")));
  QLabel* status_ = named("share_status", make_paragraph());
  QProgressBar* progress_ = new QProgressBar;
  QPushButton* save_ = make_primary_button("save_page", tr("Save the page…"));
  Task task_{document_.tasks()};
};

}  // namespace eigenface::ui
