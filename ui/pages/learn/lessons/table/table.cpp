#include <QComboBox>
#include <QFileInfo>
#include <QListWidget>
#include <QTabWidget>
#include <array>
#include <memory>
#include <utility>

#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/parts/plane_view.h"
#include "ui/pages/learn/parts/table_figures.h"
#include "ui/pages/learn/parts/tables.h"
#include "ui/widgets/elided_label.h"

namespace eigenface::ui {

namespace {

/// A table and how it was read.
struct ChosenTable {
  QString path{};  ///< Empty for the made-up marks.
  TableOptions options{};
  bool coloured = true;
  std::shared_ptr<const Table> table{};
};

ChosenTable read_chosen(ChosenTable choice) {
  choice.table = std::make_shared<const Table>(
      choice.path.isEmpty() ? teaching_table("marks", choice.options)
                            : read_table(to_path(choice.path), choice.options));
  return choice;
}

class TableLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::TableLesson)
  enum Step { Columns, Scree, Biplot, Numbers };

 public:
  explicit TableLesson(Document& document) : Lesson(document, {"standardise"}) {
    for (const QString& title : {tr("Eigenvalues"), tr("Loadings"), tr("Scores")}) {
      sheets_->addTab(new SheetView(title), title);
    }
    sheets_->setCurrentIndex(1);
    source_->setFocusPolicy(Qt::NoFocus);
    columns_->setAccessibleName(tr("Columns to analyse"));
    columns_->setFocusPolicy(Qt::TabFocus);
    columns_->setFrameShape(QFrame::NoFrame);
    columns_->setSpacing(3);
    columns_->setSelectionMode(QAbstractItemView::NoSelection);
    columns_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    label_->setAccessibleName(tr("Label"));
    label_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    label_->setMinimumContentsLength(14);
    explain(label_, tr("The column that names each row's group, and colours its dot."));

    connect(columns_, &QListWidget::itemChanged, this, [this] { choose_columns(); });
    connect(label_, &QComboBox::activated, this, [this] { choose_label(); });
    reading_.on_stopped = [this] { show_choice(); };
    adopt(read_chosen({}));
  }

  bool take_file(const QString& path) override {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!QStringList{"csv", "tsv", "txt", "xlsx"}.contains(suffix)) return false;
    read({path});
    return true;
  }

 private:
  QVariant own_state() const override { return QVariant::fromValue(chosen_); }
  void set_own_state(const QVariant& chosen) override { adopt(chosen.value<ChosenTable>()); }

  SheetView* tab(int index) const { return qobject_cast<SheetView*>(sheets_->widget(index)); }

  void read(const ChosenTable& choice) {
    reading_.start(
        tr("Reading the table"), [choice](const Job&) { return read_chosen(choice); },
        [this](ChosenTable chosen) {
          adopt(std::move(chosen));
          redraw();
        });
  }

  void adopt(ChosenTable chosen) {
    chosen_ = std::move(chosen);
    ++readings_;
    show_choice();
  }

  /// The choice so far, with the columns that are ticked now.
  ChosenTable as_ticked() const {
    ChosenTable choice = chosen_;
    choice.options.columns.clear();
    for (int row = 0; row < columns_->count(); ++row) {
      if (columns_->item(row)->checkState() == Qt::Checked)
        choice.options.columns.push_back(listed_[row].toStdString());
    }
    return choice;
  }

  void choose_columns() {
    ChosenTable choice = as_ticked();
    for (const std::string& column : choice.options.columns)
      std::erase(choice.options.labels, column);
    // The last column stays: there must be something to analyse.
    choice.options.columns.empty() ? show_choice() : read(choice);
  }

  void choose_label() {
    ChosenTable choice = as_ticked();
    choice.coloured = label_->currentIndex() > 0;
    choice.options.labels.clear();
    if (choice.coloured) choice.options.labels = {label_->currentData().toString().toStdString()};
    for (const std::string& label : choice.options.labels)
      std::erase(choice.options.columns, label);
    choice.options.columns.empty() ? show_choice() : read(choice);
  }

  void show_choice() {
    const Table& table = *chosen_.table;
    const QStringList measured = to_qstrings(table.columns);
    const QStringList numeric = to_qstrings(table.numeric_columns);
    const QSignalBlocker quiet(columns_);
    if (std::exchange(listed_, numeric) != numeric) {
      columns_->clear();
      columns_->addItems(numeric);
    }
    for (int row = 0; row < columns_->count(); ++row) {
      columns_->item(row)->setCheckState(measured.contains(numeric[row]) ? Qt::Checked
                                                                         : Qt::Unchecked);
    }
    QStringList labels = to_qstrings(table.label_columns) + numeric;
    labels.removeDuplicates();
    label_->clear();
    label_->addItem(tr("No label"));
    for (const QString& name : labels) label_->addItem(tr("Label: %1").arg(name), name);
    label_->setCurrentIndex(chosen_.coloured && !table.label_columns.empty() ? 1 : 0);

    QStringList about{chosen_.path.isEmpty() ? tr("Made-up exam marks")
                                             : QFileInfo(chosen_.path).fileName()};
    if (table.incomplete_rows > 0)
      about << tr("Rows left out for a missing number: %1").arg(table.incomplete_rows);
    for (const Message& note : table.notes) about << translated(note);
    source_->setText(about.join(" · "));
    explain(source_, about.join('\n'));
  }

  LiveValues present() override {
    button("open_table", tr("Open a table…"),
           [this] { take_file(SheetView::ask_for_table(this)); });
    if (step() == Numbers)
      button("save_sheet", tr("Save this sheet…"),
             [this] { tab(sheets_->currentIndex())->save(); });
    const bool standardise = toggle("standardise", tr("Standardise"), false);
    if (step() == Columns || step() == Biplot) place_control(0, label_);
    place_control(1, source_);
    if (step() != Numbers) place(1, columns_);
    place(4, QWidgetList{values_, scree_, biplot_, sheets_}.value(step(), values_));

    const auto analyse = [table = chosen_.table, standardise](const Job&) {
      return TableFigures{*table, standardise};
    };
    const auto figures = need("figures", analyse, {standardise, readings_});
    if (!figures) return {};
    if (take_fresh("figures")) {
      std::array made = figures->sheets();
      values_->set_sheet(std::move(made[0]));
      for (int i = 0; i < sheets_->count(); ++i) tab(i)->set_sheet(std::move(made[i + 1]));
      scree_->set_chart(figures->scree());
      biplot_->set_scene(figures->biplot(chosen_.coloured));
    }
    return figures->live_values();
  }

  ChosenTable chosen_;
  QStringList listed_;
  Task reading_{document().tasks()};
  int readings_ = 0;

  QListWidget* columns_ = add_picture("columns", new QListWidget);
  SheetView* values_ = add_picture("values", new SheetView(tr("Table")));
  Plot* scree_ = add_picture("scree", new Plot);
  PlaneView* biplot_ = add_picture("biplot", new PlaneView(tr("Biplot")));
  QTabWidget* sheets_ = add_picture("sheets", new QTabWidget);
  QComboBox* label_ = add_control("label", new QComboBox);
  QLabel* source_ = add_control("source", new ElidedLabel);
};

}  // namespace

Lesson* table_lesson(Document& document) { return new TableLesson(document); }

}  // namespace eigenface::ui
