#pragma once

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextEdit>

#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/page.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

/// Edits the project's report: its title and author, and the order and the words of its parts.
class ReportEditor : public QWidget {
  Q_OBJECT

 public:
  explicit ReportEditor(Page& page);

 signals:
  void usual_figures_requested();

 private:
  Card* make_outline();
  void fill_part_card();
  /// Makes `shown_` the project's report. Edits that follow each other with the same `typing` are
  /// one step to undo.
  void amend(const QString& text, int typing = -1);
  void move_part(int by);
  void remove_part();
  void export_report();
  void show_report();
  void show_part();

  Page& page_;
  Report shown_;
  QLineEdit* title_ = named("report_title", tr("Title"), new QLineEdit);
  QLineEdit* author_ = named("report_author", tr("Your name"), new QLineEdit);
  QListWidget* parts_ = named("report_parts", tr("Parts of the report"), new QListWidget);
  QLineEdit* heading_ = named("report_heading", tr("Heading"), new QLineEdit);
  PictureView* picture_ = named("report_picture", tr("Figure"), new PictureView);
  QTextEdit* table_ = named("report_table", tr("Table"), new QTextEdit);
  // What those two show, so that typing a caption neither redraws nor scrolls them.
  decltype(ReportItem::png) pictured_;
  decltype(ReportItem::rows) tabled_;
  QPlainTextEdit* text_ = named("report_text", new QPlainTextEdit);
  Card* part_card_ = new Card;
  Banner* banner_ = named("report_banner", new Banner);
  QPushButton* export_ = make_primary_button("export_report", tr("Export as PDF or HTML…"), "save");
  QList<QWidget*> need_table_;
  Task exporting_{page_.document().tasks()};
};

}  // namespace eigenface::ui
