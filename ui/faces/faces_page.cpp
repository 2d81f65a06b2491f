#include "ui/faces/faces_page.h"

#include "ui/widgets/card.h"
#include "ui/widgets/images.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

FacesPage::FacesPage(Document& document)
    : Page(document, "faces", tr("Faces")), images_(new ThumbnailView(tr("Images"))) {
  (new QHBoxLayout(content()))->addWidget(new Card(tr("Images"), images_));
  connect(images_, &ThumbnailView::picked, &document, &Document::select);
}

void FacesPage::refresh(Changes changes) {
  if (changes & Change::Faces) {
    const auto faces = std::make_shared<const FaceSet>(document().project().faces);
    images_->set_thumbnails(
        {faces->size(), [faces](int row) { return to_qimage(*faces->images[row].original); },
         [faces](int row) {
           return ThumbnailText{QString::fromStdString(faces->images[row].name)};
         }});
  }
  images_->set_current_row(document().selection());
}

}  // namespace eigenface::ui
