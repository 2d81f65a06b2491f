#include "ui/pages/faces/images_card.h"

#include <algorithm>

#include "core/recognition/samples.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/face_chooser.h"

namespace eigenface::ui {

ImagesCard::ImagesCard(Document& document) : Card(tr("Images")), document_(document) {
  grid_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  look_->addItems({tr("As loaded"), tr("As the model sees them")});
  add_tool(grid_, "add_images", tr("Add pictures…"), "add", Qt::Key_Insert,
           [this] { emit pictures_requested(); });
  choice_actions_ << add_tool(grid_, "move_images", tr("Move to another person…"), "move",
                              Qt::Key_F2, [this] { move_chosen(); })
                  << add_tool(grid_, "hold_out_images", tr("Hold out as probes, or put back"),
                              "hold-out", Qt::Key_H, [this] { hold_out_chosen(); })
                  << add_tool(grid_, "remove_images", tr("Remove these images"), "remove",
                              QKeySequence::Delete, [this] { remove_chosen(); });
  add_to_header(look_);
  add({{grid_, 1}});
  connect(look_, &QComboBox::currentIndexChanged, this, &ImagesCard::fill);
  connect(grid_, &ThumbnailView::picked, this, [this](int row) {
    document_.select_same(document_.edited().faces.images[images_[row]]);
  });
  connect(grid_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &ImagesCard::enable_actions);
}

void ImagesCard::show_images(const QString& title, const std::vector<int>& images) {
  images_ = images;
  set_title(fontMetrics().elidedText(title, Qt::ElideRight, 160));
  fill();
}

void ImagesCard::fill() {
  std::optional<Recipe> recipe;
  if (look_->currentIndex() == 1 && document_.model()) recipe = document_.model()->recipe;
  const Thumbnails tiles = thumbnails_of(select(document_.edited().faces.images, images_), recipe);
  const int width = tiles.count <= 12 ? 150 : 92;
  grid_->set_tile_width(tiles.shape.width() > tiles.shape.height() ? width * 3 / 2 : width);
  grid_->set_thumbnails(tiles);
  show_selection();
  enable_actions();
}

void ImagesCard::show_selection() {
  const FaceImage* selected = document_.selected_image();
  const auto found = std::ranges::find_if(images_, [&](int image) {
    return selected && document_.edited().faces.images[image].original == selected->original;
  });
  grid_->set_current_row(found == images_.end() ? -1 : static_cast<int>(found - images_.begin()));
}

void ImagesCard::enable_actions() {
  for (QAction* action : choice_actions_)
    action->setEnabled(grid_->selectionModel()->hasSelection());
}

void ImagesCard::move_chosen() {
  // Work goes on behind the dialog: a training refills the grid, and another project may open.
  const std::vector<int> images = chosen();
  const int revision = document_.snapshot().faces_revision;
  const QString person =
      Dialogs::text(this, tr("Move images"), tr("Whose are they? Choose a name or type a new one:"),
                    {}, to_qstrings(people_of(document_.edited())));
  if (person.isEmpty() || revision != document_.snapshot().faces_revision) return;
  document_.edit(tr("Move images to %1").arg(person),
                 with_images_moved(document_.edited(), images, person.toStdString()));
}

std::vector<int> ImagesCard::chosen() const { return select(images_, grid_->selected_rows()); }

void ImagesCard::hold_out_chosen() {
  const bool are_held_out = std::ranges::all_of(
      chosen(), [this](int image) { return document_.edited().faces.images[image].held_out; });
  document_.edit(are_held_out ? tr("Train on images") : tr("Hold out images"),
                 with_held_out(document_.edited(), chosen(), !are_held_out));
}

void ImagesCard::remove_chosen() {
  const std::vector<int> images = chosen();
  document_.edit(tr("Remove images"), without_images(document_.edited(), images));
  emit removed(tr("Images removed: %L1.").arg(images.size()));
}

}  // namespace eigenface::ui
