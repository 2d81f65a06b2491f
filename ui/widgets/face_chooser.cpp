#include "ui/widgets/face_chooser.h"

#include <QCoreApplication>
#include <QMenu>
#include <QWidgetAction>

#include "ui/widgets/images.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

namespace {

class FaceChooser {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::FaceChooser)

 public:
  static ThumbnailView* grid_of(const FaceSet& faces) {
    const auto images = std::make_shared<const std::vector<FaceImage>>(faces.images);
    const auto text = [images](int row) {
      const FaceImage& image = (*images)[row];
      const QString name = QString::fromStdString(image.name);
      return ThumbnailText{name, name, image.held_out ? tr("held out") : QString()};
    };
    const Size shape = images->front().original->size;
    auto* grid = new ThumbnailView(tr("Images"));
    grid->set_thumbnails({faces.size(),
                          [images](int row) { return to_qimage(*(*images)[row].original); },
                          text,
                          {shape.width, shape.height}});
    return grid;
  }
};

}  // namespace

void choose_face(QWidget* below, const FaceSet& faces, int current,
                 const std::function<void(int image)>& chosen) {
  if (faces.images.empty()) return;
  ThumbnailView* grid = FaceChooser::grid_of(faces);
  grid->setObjectName("face_chooser");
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
