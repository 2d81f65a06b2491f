#pragma once

#include "ui/pages/faces/face_edits.h"
#include "ui/pages/faces/people_model.h"
#include "ui/widgets/card.h"

class QAction;
class QTreeView;

namespace eigenface::ui {

/// The list of people, with what can be done to one of them.
class PeopleCard : public Card {
  Q_OBJECT

 public:
  explicit PeopleCard(Document& document);

  void refresh(const Project& project);
  const PeopleModel::Group& current() const;

 signals:
  void current_changed();
  void removed(const QString& person);
  void enrolment_requested(const QString& person);

 private:
  void ask_new_name(const QString& title, const QString& question, const QStringList& suggestions);
  void follow_current();

  FaceEdits edits_;
  PeopleModel* people_;
  QTreeView* view_;
  QString person_;
  QList<QAction*> personal_actions_;
};

}  // namespace eigenface::ui
