#include "ui/pages/evaluate/score_table_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

#include "ui/report/table_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing/save_figure.h"

namespace eigenface::ui {

ScoreTableView::ScoreTableView(const QString& name) {
  setObjectName(name);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setAllColumnsShowFocus(true);
  setTextElideMode(Qt::ElideMiddle);
  header()->setStretchLastSection(false);
  header()->setMinimumSectionSize(40);
  SaveAndCopy* buttons = offer_save_and_copy(this, [this] { return table_; });
  const auto copy = [this](QString (*to_text)(const ReportItem&)) {
    if (table_) QGuiApplication::clipboard()->setText(to_text(to_report_item(*table_)));
  };
  buttons->add("latex", tr("Copy as LaTeX"), {}, [copy] { copy(to_latex); });
  buttons->add("markdown", tr("Copy as Markdown"), {}, [copy] { copy(to_markdown); });
  set_table({});
}

void ScoreTableView::set_table(std::optional<Figure> table) {
  table_ = std::move(table);
  clear();
  setHeaderHidden(!table_);
  if (!table_) return;
  const std::vector<QStringList>& lines = table_->table;
  setAccessibleName(table_->title);
  setColumnCount(static_cast<int>(lines.front().size()));
  setHeaderLabels(lines.front());
  const auto align = [this](QTreeWidgetItem* item) {
    for (int c = 1; c < columnCount(); ++c)
      item->setTextAlignment(c, Qt::AlignRight | Qt::AlignVCenter);
  };
  align(headerItem());
  explain(header(), table_->caption);

  QFont bold = font();
  bold.setWeight(QFont::DemiBold);
  QList<QTreeWidgetItem*> summary;
  QList<QTreeWidgetItem*> rows;
  for (int r = 1; r < std::ssize(lines); ++r) {
    const bool is_summary = r >= std::ssize(lines) - table_->summary_lines;
    auto* item = new QTreeWidgetItem(lines[r]);
    align(item);
    item->setToolTip(0, plain_tooltip(lines[r].front()));
    for (int c = 0; is_summary && c < columnCount(); ++c) item->setFont(c, bold);
    (is_summary ? summary : rows) << item;
  }
  addTopLevelItems(summary + rows);
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  for (int c = 1; c < columnCount(); ++c) {
    resizeColumnToContents(c);
    setColumnWidth(c, columnWidth(c) + 8);
  }
}

}  // namespace eigenface::ui
