#include "ui/pages/faces/images_card.h"

#include <algorithm>

#include "core/images/planes.h"
#include "core/recognition/preparation.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/face_chooser.h"
#include "ui/widgets/images.h"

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
  connect(grid_, &ThumbnailView::picked, this, &ImagesCard::pick);
  connect(grid_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &ImagesCard::enable_actions);
}

void ImagesCard::show_images(const QString& title, const std::vector<int>& images) {
  images_ = images;
  set_title(fontMetrics().elidedText(title, Qt::ElideRight, 160));
  fill();
}

void ImagesCard::fill() {
  const auto shown = std::make_shared<std::vector<FaceImage>>();
  for (const int image : images_) shown->push_back(document_.edited().faces.images[image]);
  std::optional<Recipe> recipe;
  if (look_->currentIndex() == 1 && document_.model()) recipe = document_.model()->recipe;
  const Size shape = recipe           ? recipe->size
                     : shown->empty() ? Size{1, 1}
                                      : shown->front().original->size;
  const bool one_person = std::ranges::all_of(
      *shown, [&](const FaceImage& image) { return image.person == shown->front().person; });

  const auto picture = [shown, recipe](int row) {
    const FaceImage& image = (*shown)[row];
    if (recipe) return to_qimage(prepare_face(image, *recipe).value_or(Image()));
    return to_qimage(with_any_colour(image));
  };
  const auto text = [shown, one_person, recipe](int row) {
    const FaceImage& image = (*shown)[row];
    const QString name = QString::fromStdString(image.name);
    const QString person = QString::fromStdString(image.person);
    const bool no_face = recipe && recipe->crop == Crop::Face && !image.location;
    return ThumbnailText{
        one_person || person.isEmpty() ? name.section('/', -1) : person.simplified(),
        (person + '\n' + name).trimmed(),
        no_face          ? tr("no face")
        : image.held_out ? tr("held out")
                         : QString()};
  };
  const int tile_width = shown->size() <= 12 ? 150 : 92;
  grid_->set_tile_width(shape.width > shape.height ? tile_width * 3 / 2 : tile_width);
  grid_->set_thumbnails(
      {static_cast<int>(shown->size()), picture, text, {shape.width, shape.height}});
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

void ImagesCard::pick(int row) {
  // While training runs, an image has another position in the project that the other pages show.
  const std::vector<FaceImage>& trained = document_.project().faces.images;
  const auto found = std::ranges::find(
      trained, document_.edited().faces.images[images_[row]].original, &FaceImage::original);
  document_.select(static_cast<int>(found - trained.begin()));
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
                    {}, people_in(document_.edited()));
  if (person.isEmpty() || revision != document_.snapshot().faces_revision) return;
  document_.edit(tr("Move images to %1").arg(person),
                 with_images_moved(document_.edited(), images, person.toStdString()));
}

std::vector<int> ImagesCard::chosen() const {
  std::vector<int> images;
  for (const int row : grid_->selected_rows()) images.push_back(images_[row]);
  return images;
}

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
