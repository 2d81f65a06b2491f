#include "ui/pages/figures/report_editor.h"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

#include "core/output/output.h"
#include "core/output/paths.h"
#include "ui/document/text.h"
#include "ui/report/report_file.h"
#include "ui/report/table_text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

/// Leaves the cursor alone while it is the user who is typing.
void show_text(QLineEdit* line, const std::string& text) {
  if (line->text().toStdString() != text) line->setText(QString::fromStdString(text));
}

}  // namespace

ReportEditor::ReportEditor(Page& page) : page_(page) {
  fill_part_card();
  setLayout(make_row({{make_outline(), 1}, {make_column({{part_card_, 1}, banner_}), 3}}, kGap));
  exporting_.writes_files = true;

  for (int field = 0; QLineEdit * line : {title_, author_, heading_}) {
    line->setPlaceholderText(line->accessibleName());
    connect(line, &QLineEdit::textEdited, this, [this, line, field](const QString& typed) {
      std::string& text = line == title_    ? shown_.title
                          : line == author_ ? shown_.author
                                            : shown_.items[parts_->currentRow()].title;
      text = typed.toStdString();
      amend(tr("Edit the report"), field);
    });
    ++field;
  }
  connect(text_, &QPlainTextEdit::textChanged, this, [this] {
    shown_.items[parts_->currentRow()].text = text_->toPlainText().toStdString();
    amend(tr("Edit the report"), 3 + parts_->currentRow());
  });
  connect(parts_, &QListWidget::currentRowChanged, this, &ReportEditor::show_part);
  connect(&page.document(), &Document::changed, this, [this] {
    if (page_.document().edited().report != shown_) show_report();
  });
  show_report();
}

Card* ReportEditor::make_outline() {
  parts_->setSpacing(3);
  parts_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* card = new Card(tr("Report"));
  card->setMinimumWidth(320);
  card->add_tool(parts_, "part_up", tr("Move up"), "arrow-up", {}, [this] { move_part(-1); });
  card->add_tool(parts_, "part_down", tr("Move down"), "arrow-down", {}, [this] { move_part(1); });
  card->add_tool(parts_, "remove_part", tr("Remove"), "remove", QKeySequence::Delete,
                 [this] { remove_part(); });
  QPushButton* write = on_click(make_button("add_text", tr("Add text"), "rename"), this, [this] {
    const int row = parts_->currentRow() + 1;
    shown_.items.emplace(shown_.items.begin() + row);
    amend(tr("Add text"));
    parts_->setCurrentRow(row);
    text_->setFocus();
  });
  QPushButton* usual = make_button("add_usual_figures", tr("Add the usual figures"), "figures");
  on_click(usual, this, &ReportEditor::usual_figures_requested);
  on_click(export_, this, &ReportEditor::export_report);
  card->add({title_, author_, {parts_, 1}, write, usual, export_});
  return card;
}

void ReportEditor::fill_part_card() {
  table_->setReadOnly(true);
  table_->setFrameShape(QFrame::NoFrame);
  table_->document()->setDefaultStyleSheet(
      "table { border-collapse: collapse; }"
      "th, td { padding: 3px 12px; text-align: left; border: 1px solid #40808080; }");
  text_->setTabChangesFocus(true);
  part_card_->add({heading_, {picture_, 4}, {table_, 4}, {text_, 1}});
  const auto add_copy = [this](QPushButton* button, QString (*to_text)(const ReportItem&)) {
    part_card_->add_to_header(button);
    need_table_ << on_click(button, this, [this, to_text] {
      QGuiApplication::clipboard()->setText(to_text(shown_.items[parts_->currentRow()]));
    });
  };
  add_copy(make_button("copy_latex", tr("Copy as LaTeX"), "latex"), to_latex);
  add_copy(make_button("copy_markdown", tr("Copy as Markdown"), "markdown"), to_markdown);
}

void ReportEditor::amend(const QString& text, int typing) {
  Project project = page_.document().edited();
  if (std::exchange(project.report, shown_) == shown_) return;
  page_.document().amend(text, std::move(project), typing);
  show_report();
}

void ReportEditor::move_part(int by) {
  const int to = std::clamp(parts_->currentRow() + by, 0, parts_->count() - 1);
  std::swap(shown_.items[parts_->currentRow()], shown_.items[to]);
  amend(tr("Edit the report"));
  parts_->setCurrentRow(to);
}

void ReportEditor::remove_part() {
  const QString name = parts_->currentItem()->text();
  shown_.items.erase(shown_.items.begin() + parts_->currentRow());
  amend(tr("Edit the report"));
  banner_->show_notice(Tone::Info, tr("%1 was removed.").arg(name));
  banner_->add_undo("undo_removal", page_.document().history());
}

void ReportEditor::export_report() {
  const auto write = [this](const std::filesystem::path& file) {
    exporting_.start(
        tr("Writing the report"),
        [report = shown_, file](const Job&) {
          const bool is_pdf = required_ending(file, {".pdf", ".html"}) == ".pdf";
          // The dialog has asked. Under this word, the command line can go on adding to it.
          Output{"report", true}.write(file,
                                       is_pdf ? ReportFile::pdf(report) : ReportFile::html(report));
          return tr("Report written to %1").arg(to_qstring(file));
        },
        [this](const QString& outcome) { emit page_.announced(outcome); });
  };
  Dialogs::save_with(this, tr("report"), tr("PDF document (*.pdf);;Web page (*.html)"), write);
}

void ReportEditor::show_report() {
  shown_ = page_.document().edited().report;
  show_text(title_, shown_.title);
  show_text(author_, shown_.author);
  const QSignalBlocker quiet(parts_);
  const int count = static_cast<int>(shown_.items.size());
  const int row = count > parts_->count() ? count - 1 : std::min(parts_->currentRow(), count - 1);
  while (parts_->count() > count) delete parts_->takeItem(count);
  int figures = 0;
  int tables = 0;
  for (int i = 0; i < count; ++i) {
    const ReportItem& item = shown_.items[i];
    const QString words =
        QString::fromStdString(item.title.empty() ? item.text : item.title).simplified().left(80);
    if (i == parts_->count()) parts_->addItem(QString());
    parts_->item(i)->setText(item.kind == ReportItem::Kind::Figure
                                 ? tr("Figure %1. %2").arg(QString::number(++figures), words)
                             : item.kind == ReportItem::Kind::Table
                                 ? tr("Table %1. %2").arg(QString::number(++tables), words)
                                 : tr("Text: %1").arg(words));
  }
  parts_->setCurrentRow(row);
  show_part();
}

void ReportEditor::show_part() {
  const int row = parts_->currentRow();
  const ReportItem item = row < 0 ? ReportItem{ReportItem::Kind::Figure} : shown_.items[row];
  const bool is_text = item.kind == ReportItem::Kind::Text;
  for (QAction* action : parts_->actions()) action->setEnabled(row >= 0);
  export_->setEnabled(row >= 0);
  for (QWidget* button : need_table_) button->setHidden(item.rows.empty());
  part_card_->set_title(row < 0   ? QString()
                        : is_text ? tr("Text")
                                  : tr("As it was when it was added"));
  heading_->setVisible(is_text);
  show_text(heading_, item.title);
  picture_->setVisible(!is_text && item.rows.empty());
  picture_->set_placeholder(
      row < 0 ? tr("Press Add to report on any plot or table, on any page.")
              : tr("This was removed, since it showed someone who has been forgotten."));
  if (std::exchange(pictured_, item.png) != item.png)
    picture_->set_image(
        item.png ? QImage::fromData(item.png->data(), static_cast<int>(item.png->size()), "png")
                 : QImage());
  table_->setHidden(item.rows.empty());
  if (std::exchange(tabled_, item.rows) != item.rows) table_->setHtml(to_html(item));
  text_->setVisible(row >= 0);
  text_->setAccessibleName(is_text ? tr("Text") : tr("Caption"));
  text_->setPlaceholderText(text_->accessibleName());
  const QSignalBlocker quiet(text_);
  if (text_->toPlainText().toStdString() != item.text)
    text_->setPlainText(QString::fromStdString(item.text));
}

}  // namespace eigenface::ui
