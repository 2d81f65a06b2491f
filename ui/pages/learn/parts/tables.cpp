#include "ui/pages/learn/parts/tables.h"

#include <QAbstractTableModel>
#include <QAction>
#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QHeaderView>
#include <utility>

#include "ui/widgets/dialogs.h"

namespace eigenface::ui {

Table teaching_table(const QString& name, const TableOptions& options) {
  QFile file(":/datasets/" + name + ".csv");
  const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  return parse_table(text.toStdString(), name.toStdString(), options);
}

class SheetView::Cells : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  const Sheet& sheet() const { return sheet_; }
  void set_sheet(Sheet sheet) {
    beginResetModel();
    sheet_ = std::move(sheet);
    endResetModel();
  }

  int rowCount(const QModelIndex&) const override { return static_cast<int>(sheet_.rows.size()); }
  int columnCount(const QModelIndex&) const override {
    return static_cast<int>(sheet_.columns.size());
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const Sheet::Cell& cell = sheet_.rows[index.row()][index.column()];
    const double* number = std::get_if<double>(&cell);
    if (role == Qt::TextAlignmentRole) return Qt::AlignCenter;
    if (role != Qt::DisplayRole) return {};
    return number ? QString::number(*number, 'g', 5)
                  : QString::fromStdString(std::get<std::string>(cell));
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) return {};
    return QString::fromStdString(sheet_.columns[section]);
  }

 private:
  Sheet sheet_;
};

SheetView::SheetView(const QString& title) : cells_(new Cells(this)) {
  setAccessibleName(title);
  setModel(cells_);
  setFrameShape(QFrame::NoFrame);
  setShowGrid(false);
  setSelectionMode(QAbstractItemView::NoSelection);
  setTabKeyNavigation(false);
  setFocusPolicy(Qt::TabFocus);
  verticalHeader()->hide();
  horizontalHeader()->setResizeContentsPrecision(20);
  setContextMenuPolicy(Qt::ActionsContextMenu);
  addAction(tr("Save…"), this, &SheetView::save);
  addAction(tr("Copy"), this, [this] {
    QGuiApplication::clipboard()->setText(QString::fromStdString(to_csv(cells_->sheet())));
  });
}

QString SheetView::ask_for_table(QWidget* parent) {
  return Dialogs::open_file(parent, tr("Open a table"), tr("Tables (*.csv *.tsv *.txt *.xlsx)"));
}

void SheetView::set_sheet(Sheet sheet) {
  cells_->set_sheet(std::move(sheet));
  fit_columns();
}

void SheetView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  fit_columns();
}

/// The columns that fit whole share the width, so that none is cut. The rest are scrolled to.
void SheetView::fit_columns() {
  resizeColumnsToContents();
  int spare = viewport()->width();
  int shown = 0;
  for (; shown < model()->columnCount() && columnWidth(shown) <= spare; ++shown)
    spare -= columnWidth(shown);
  for (int column = 0; column < shown; ++column)
    setColumnWidth(column, columnWidth(column) + (spare + column) / shown);
}

void SheetView::save() { Dialogs::save_table(this, accessibleName(), cells_->sheet()); }

}  // namespace eigenface::ui
