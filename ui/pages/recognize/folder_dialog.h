#pragma once

#include <QDialog>
#include <QTreeWidget>
#include <memory>

#include "core/exchange/photo_sorting.h"
#include "ui/document/document.h"
#include "ui/widgets/banner.h"

namespace eigenface::ui {

/// Who is in each of many photos, with ways to save that and to file copies by person.
class FolderDialog : public QDialog {
  Q_OBJECT

 public:
  /// Starts on these photos and folders at once. The document must have a model.
  FolderDialog(Document& document, const QStringList& paths, QWidget* parent);

 private:
  void show_photos(std::vector<RecognizedPhoto> photos);
  void sort_into_folder();

  Document& document_;
  Banner* notice_ = named("folder_notice", new Banner);
  QTreeWidget* list_ = named("photos", tr("Who is in these photos"), new QTreeWidget);
  QPushButton* save_ = make_button("save_photo_table", tr("Save as CSV…"), "save");
  QPushButton* sort_ = make_primary_button("sort_photos", tr("Copy into folders by name…"));
  std::shared_ptr<const std::vector<RecognizedPhoto>> photos_;
  std::vector<std::filesystem::path> listed_;
  Task working_{document_.tasks()};
};

}  // namespace eigenface::ui
