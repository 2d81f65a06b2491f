#include "ui/widgets/face_chooser.h"

#include <QMenu>
#include <QWidgetAction>
#include <algorithm>

#include "core/recognition/preparation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

Thumbnails thumbnails_of(std::vector<FaceImage> images, const std::optional<Recipe>& recipe) {
  if (images.empty()) return {};
  const Size shape = recipe ? recipe->size : images[0].original->size;
  const bool one_person =
      std::ranges::count(images, images[0].person, &FaceImage::person) == std::ssize(images);
  const auto shown = std::make_shared<const std::vector<FaceImage>>(std::move(images));
  const auto picture = [shown, recipe](int row) {
    const std::optional<Image> face = recipe ? prepare_face((*shown)[row], *recipe) : std::nullopt;
    return to_qimage(face ? *face : with_any_colour((*shown)[row]));
  };
  const auto text = [shown, one_person, recipe](int row) {
    const FaceImage& image = (*shown)[row];
    const QString name = QString::fromStdString(image.name);
    const QString person = QString::fromStdString(image.person);
    const bool no_face = recipe && recipe->crop == Crop::Face && !image.location;
    const QString badge = image.held_out ? ThumbnailView::tr("held out") : QString();
    return ThumbnailText{
        one_person || person.isEmpty() ? name.section('/', -1) : person.simplified(),
        (person + '\n' + name).trimmed(), no_face ? ThumbnailView::tr("no face") : badge, no_face};
  };
  return {static_cast<int>(shown->size()), picture, text, {shape.width, shape.height}};
}

void choose_face(QWidget* below, const FaceSet& faces, int current,
                 const std::function<void(int image)>& chosen) {
  if (faces.images.empty()) return;
  auto* grid = named("face_chooser", new ThumbnailView(ThumbnailView::tr("Images")));
  grid->set_thumbnails(thumbnails_of(faces.images));
  grid->setFixedSize(520, 420);
  auto* menu = new QMenu(below);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  auto* holder = new QWidgetAction(menu);
  holder->setDefaultWidget(grid);
  menu->addAction(holder);
  for (const auto signal : {&ThumbnailView::clicked, &ThumbnailView::activated}) {
    QObject::connect(grid, signal, menu, [menu, chosen](const QModelIndex& index) {
      if (!menu->isVisible()) return;
      menu->close();
      chosen(index.row());
    });
  }
  menu->popup(below->mapToGlobal(below->rect().bottomLeft()));
  grid->set_current_row(current);
  grid->setFocus();
}

}  // namespace eigenface::ui
