#pragma once

#include <QTreeWidget>

#include "ui/document/document.h"
#include "ui/widgets/card.h"

namespace eigenface::ui {

/// "Everyone", then each person, then the unlabelled images if there are any, with what can be
/// done to a person.
class PeopleCard : public Card {
  Q_OBJECT

 public:
  explicit PeopleCard(Document& document);

  void refresh();
  /// The chosen one. Empty for everyone and for the unlabelled.
  const QString& person() const { return person_; }

 signals:
  /// `images` are positions in the document's edited project.
  void chosen(const QString& title, const std::vector<int>& images);
  void removed(const QString& what_happened);

 private:
  void ask_new_name(const QString& title, const QString& question, const QStringList& suggestions);
  void merge();
  void remove();

  Document& document_;
  QTreeWidget* list_ = named("people", tr("People"), new QTreeWidget);
  QString person_;
};

}  // namespace eigenface::ui
