#include "ui/pages/faces/people_card.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <algorithm>
#include <map>

#include "core/images/transform.h"
#include "core/recognition/samples.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/images.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

QIcon round_portrait(const Image& picture) {
  constexpr int kSide = 64;
  QPixmap portrait(kSide, kSide);
  portrait.fill(Qt::transparent);
  QPainter painter(&portrait);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(to_qimage(cover(picture, {kSide, kSide})));
  painter.drawEllipse(portrait.rect());
  painter.end();
  QIcon result(portrait);
  result.addPixmap(portrait, QIcon::Selected);
  return result;
}

/// A row with a name and a count. There may be thousands, so it is described only when shown.
struct GroupRow : QTreeWidgetItem {
  QVariant data(int column, int role) const override {
    if (role == Qt::DisplayRole) return column == 0 ? label : QString("%L1").arg(images.size());
    if (role == Qt::ToolTipRole)
      return plain_tooltip(label + '\n' + PeopleCard::tr("Images: %L1").arg(images.size()));
    if (role == Qt::TextAlignmentRole && column == 1)
      return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DecorationRole || column == 1) return {};
    if (symbol.isNull() && portrait) symbol = round_portrait(*portrait);
    return symbol;
  }

  QString label;
  QString person;
  std::vector<int> images;
  std::shared_ptr<const GreyImage> portrait;
  mutable QIcon symbol;
};

QList<QTreeWidgetItem*> group_rows(const Project& project) {
  QList<QTreeWidgetItem*> rows;
  const auto add_row = [&rows](const QString& label, const std::vector<int>& images) {
    auto* row = new GroupRow;
    row->label = label;
    row->images = images;
    rows << row;
    return row;
  };
  std::map<QString, std::vector<int>> images_of;
  for (int image = 0; image < project.faces.size(); ++image) {
    images_of[QString::fromStdString(project.faces.images[image].person)].push_back(image);
  }
  add_row(PeopleCard::tr("Everyone"), consecutive(0, project.faces.size()))->symbol = icon("faces");
  for (const QString& person : to_qstrings(people_of(project))) {
    GroupRow* row = add_row(person.simplified(), images_of[person]);
    row->person = person;
    if (!row->images.empty()) row->portrait = project.faces.images[row->images[0]].original;
  }
  if (images_of.contains({}))
    add_row(PeopleCard::tr("Unlabelled"), images_of[{}])->symbol = icon("picture");
  return rows;
}

bool is_blanked(const ReportItem& item) {
  return item.kind != ReportItem::Kind::Text && !item.png && item.rows.empty();
}

}  // namespace

PeopleCard::PeopleCard(Document& document) : Card(tr("People")), document_(document) {
  list_->setColumnCount(2);
  list_->setRootIsDecorated(false);
  list_->setUniformRowHeights(true);
  list_->setHeaderHidden(true);
  list_->setIconSize({26, 26});
  list_->header()->setStretchLastSection(false);
  list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  list_->header()->setResizeContentsPrecision(0);
  add({{list_, 1}});
  add_tool(list_, "rename_person", tr("Rename…"), "rename", Qt::Key_F2,
           [this] { ask_new_name(tr("Rename"), tr("New name for %1:"), {}); });
  add_tool(list_, "merge_person", tr("Merge into someone else…"), "merge", {}, [this] { merge(); });
  add_tool(list_, "remove_person", tr("Remove this person"), "remove", QKeySequence::Delete,
           [this] { remove(); });

  connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
    const auto* row = static_cast<const GroupRow*>(item);
    if (!row) return;
    person_ = row->person;
    for (QAction* action : list_->actions()) action->setDisabled(person_.isEmpty());
    emit chosen(row->label, row->images);
  });
}

void PeopleCard::refresh() {
  const int scrolled = list_->verticalScrollBar()->value();
  const QList<QTreeWidgetItem*> rows = group_rows(document_.edited());
  list_->clear();
  list_->addTopLevelItems(rows);
  list_->doItemsLayout();
  list_->verticalScrollBar()->setValue(scrolled);
  const auto same = std::ranges::find(
      rows, person_, [](QTreeWidgetItem* row) { return static_cast<GroupRow*>(row)->person; });
  list_->setCurrentItem(same == rows.end() ? rows.front() : *same);
}

void PeopleCard::merge() {
  QStringList others = to_qstrings(people_of(document_.edited()));
  others.removeAll(person_);
  ask_new_name(tr("Merge"), tr("%1 is the same person as:"), others);
}

void PeopleCard::remove() {
  const QString gone = person_;
  document_.edit(tr("Remove %1").arg(gone), without_person(document_.edited(), gone.toStdString()));
  const bool blanked = std::ranges::any_of(document_.edited().report.items, is_blanked);
  emit removed(tr("%1 was removed.").arg(gone) + ' ' +
               (blanked ? tr("So were the faces and names in the report.") : QString()));
}

void PeopleCard::ask_new_name(const QString& title, const QString& question,
                              const QStringList& suggestions) {
  const QString from = person_;
  const QString to = Dialogs::text(this, title, question.arg(from.simplified()),
                                   suggestions.value(0, from), suggestions);
  if (to.isEmpty() || to == from) return;
  person_ = to;
  const bool merges = to_qstrings(people_of(document_.edited())).contains(to);
  document_.edit((merges ? tr("Merge %1 into %2") : tr("Rename %1 to %2")).arg(from, to),
                 with_person_renamed(document_.edited(), from.toStdString(), to.toStdString()));
}

}  // namespace eigenface::ui
