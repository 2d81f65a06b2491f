#pragma once

#include <QPlainTextEdit>

#include "ui/pages/faces/images_card.h"
#include "ui/pages/faces/people_card.h"
#include "ui/pages/faces/selected_card.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/page.h"

namespace eigenface::ui {

/// The people and their images. It shows each edit at once, before training has caught up.
class FacesPage : public Page {
  Q_OBJECT

 public:
  explicit FacesPage(Document& document);

  /// Pictures join the chosen person. With nobody chosen, one alone is left to become a probe.
  bool take_files(const QStringList& paths) override;

 protected:
  void refresh(Changes changes) override;
  std::optional<EmptyState> empty_state() override;

 private:
  void add_pictures(const QStringList& paths);
  void offer_undo(const QString& what_happened);
  /// What loading and training had to say, and the files that they left out.
  void show_notes();

  Banner* banner_ = named("faces_banner", new Banner);
  PeopleCard* people_ = new PeopleCard(document());
  ImagesCard* images_ = new ImagesCard(document());
  SelectedCard* selected_ = squeezable(new SelectedCard);
  QPlainTextEdit* notes_ = named("notes", tr("Notes and skipped files"), new QPlainTextEdit);
  Card* notes_card_ = new Card(tr("Notes"), notes_);
};

}  // namespace eigenface::ui
