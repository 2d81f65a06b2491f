#include "ui/pages/faces/people_card.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTreeView>

#include "ui/pages/faces/action_button.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

namespace eigenface::ui {

PeopleCard::PeopleCard(Document& document)
    : Card(tr("People")), edits_(document), people_(new PeopleModel(this)), view_(new QTreeView) {
  view_->setObjectName("people");
  view_->setAccessibleName(tr("People"));
  view_->setModel(people_);
  view_->setRootIsDecorated(false);
  view_->setUniformRowHeights(true);
  view_->setHeaderHidden(true);
  view_->setIconSize({26, 26});
  view_->header()->setStretchLastSection(false);
  view_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  view_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  view_->header()->setResizeContentsPrecision(0);
  body()->addWidget(view_, 1);

  const auto add = [this](const char* name, const QString& text, const char* icon_name,
                          const QKeySequence& keys, const std::function<void()>& act) {
    QToolButton* button = make_action_button(view_, name, text, icon_name, keys, act);
    personal_actions_ << button->defaultAction();
    add_to_header(button);
  };
  add("rename_person", tr("Rename…"), "rename", Qt::Key_F2,
      [this] { ask_new_name(tr("Rename"), tr("New name for %1:"), {}); });
  add("merge_person", tr("Merge into someone else…"), "merge", {}, [this] {
    QStringList others = edits_.people();
    others.removeAll(person_);
    ask_new_name(tr("Merge"), tr("%1 is the same person as:"), others);
  });
  add("remove_person", tr("Remove this person"), "remove", QKeySequence::Delete, [this] {
    const QString person = person_;
    edits_.remove_person(person);
    emit removed(person);
  });

  QPushButton* enrol = make_button("enrol_person", tr("Enrol someone…"), "add-person");
  explain(enrol, tr("Add a person by camera or from photos."));
  body()->addWidget(enrol);
  connect(enrol, &QPushButton::clicked, this, [this] { emit enrolment_requested({}); });
  connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          &PeopleCard::follow_current);
}

void PeopleCard::refresh(const Project& project) {
  const int scrolled = view_->verticalScrollBar()->value();
  people_->reset(project);
  view_->doItemsLayout();
  view_->verticalScrollBar()->setValue(scrolled);
  view_->setCurrentIndex(people_->index(people_->row_of(person_), 0));
}

const PeopleModel::Group& PeopleCard::current() const {
  return people_->group(std::max(0, view_->currentIndex().row()));
}

void PeopleCard::follow_current() {
  person_ = current().person;
  for (QAction* action : personal_actions_) action->setDisabled(person_.isEmpty());
  emit current_changed();
}

void PeopleCard::ask_new_name(const QString& title, const QString& question,
                              const QStringList& suggestions) {
  const QString from = person_;
  const QString to = Dialogs::text(this, title, question.arg(from.simplified()),
                                   suggestions.value(0, from), suggestions);
  if (to.isEmpty()) return;
  person_ = to;
  edits_.rename(from, to);
}

}  // namespace eigenface::ui
