#include "ui/pages/evaluate/score_table_view.h"

#include <QHeaderView>

#include "ui/widgets/controls.h"

namespace eigenface::ui {

ScoreTableView::ScoreTableView(const QString& name) {
  setObjectName(name);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setAllColumnsShowFocus(true);
  setTextElideMode(Qt::ElideMiddle);
  header()->setStretchLastSection(false);
  header()->setMinimumSectionSize(40);
  offer_save_and_copy(this,
                      [this] { return table_ ? std::optional(table_->figure()) : std::nullopt; });
  set_table({});
}

void ScoreTableView::set_table(std::optional<ScoreTable> table) {
  table_ = std::move(table);
  clear();
  setHeaderHidden(!table_);
  if (!table_) return;
  setAccessibleName(table_->title);
  setColumnCount(static_cast<int>(table_->headings.size()));
  setHeaderLabels(table_->headings);
  const auto align = [this](QTreeWidgetItem* item) {
    for (int c = 1; c < columnCount(); ++c)
      item->setTextAlignment(c, Qt::AlignRight | Qt::AlignVCenter);
  };
  align(headerItem());
  explain(header(), table_->caption);

  QFont bold = font();
  bold.setWeight(QFont::DemiBold);
  QList<QTreeWidgetItem*> items;
  for (const auto* lines : {&table_->summary, &table_->rows}) {
    for (const QStringList& line : *lines) {
      items << new QTreeWidgetItem(line);
      align(items.back());
      items.back()->setToolTip(0, plain_tooltip(line.front()));
      for (int c = 0; lines == &table_->summary && c < columnCount(); ++c)
        items.back()->setFont(c, bold);
    }
  }
  addTopLevelItems(items);
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  for (int c = 1; c < columnCount(); ++c) {
    resizeColumnToContents(c);
    setColumnWidth(c, columnWidth(c) + 8);
  }
}

}  // namespace eigenface::ui
