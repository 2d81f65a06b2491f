#include "ui/widgets/face_chooser.h"

#include <QMenu>
#include <QWidgetAction>

#include "ui/widgets/controls.h"
#include "ui/widgets/images.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

void choose_face(QWidget* below, const FaceSet& faces, int current,
                 const std::function<void(int image)>& chosen) {
  if (faces.images.empty()) return;
  const auto images = std::make_shared<const std::vector<FaceImage>>(faces.images);
  const auto picture = [images](int row) { return to_qimage(*(*images)[row].original); };
  const auto text = [images](int row) {
    const QString name = QString::fromStdString((*images)[row].name);
    return ThumbnailText{name, name, (*images)[row].held_out ? ThumbnailView::tr("held out") : ""};
  };
  const Size shape = images->front().original->size;
  auto* grid = named("face_chooser", new ThumbnailView(ThumbnailView::tr("Images")));
  grid->set_thumbnails({faces.size(), picture, text, {shape.width, shape.height}});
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

QStringList people_in(const Project& project) {
  QStringList names;
  for (const std::string& name : people_of(project)) names << QString::fromStdString(name);
  return names;
}

}  // namespace eigenface::ui
