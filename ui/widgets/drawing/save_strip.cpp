#include "ui/widgets/drawing/save_strip.h"

#include <QAction>
#include <algorithm>
#include <numeric>

#include "ui/widgets/card.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/theme/theme.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

namespace {

constexpr int kTileWidth = 92;
constexpr int kStripWidth = 138;

std::vector<CaptionedPicture> pictures_on(const Card& card) {
  std::vector<CaptionedPicture> pictures;
  for (const PictureView* view : card.findChildren<PictureView*>()) {
    if (view->isVisible() && !view->image().isNull())
      pictures.push_back({view->image(), view->caption().split('\n')});
  }
  return pictures;
}

}  // namespace

QString SaveStrip::filter(bool with_numbers) {
  const QString drawn = tr("PNG picture (*.png);;PDF figure (*.pdf);;SVG figure (*.svg)");
  return with_numbers ? drawn + ";;" + tr("CSV numbers (*.csv)") : drawn;
}

void SaveStrip::use_thumbnails(QWidget* view, const Thumbnails& thumbnails, std::vector<int> rows,
                               UseDrawing use) {
  if (thumbnails.count == 0) return;
  QString title = view->accessibleName();
  if (rows.empty()) {
    rows.resize(thumbnails.count);
    std::iota(rows.begin(), rows.end(), 0);
  }
  if (rows.size() > kMostPictures) {
    title = tr("%1: the first %L2 of %L3").arg(title).arg(kMostPictures).arg(rows.size());
    rows.resize(kMostPictures);
  }
  const int width =
      thumbnails.shape.width() > thumbnails.shape.height() ? 2 * kTileWidth : kTileWidth;
  std::vector<CaptionedPicture> pictures;
  for (const int row : rows) {
    const ThumbnailText text = thumbnails.text(row);
    QImage image = thumbnails.image(row);
    if (image.width() > 2 * width) image = image.scaledToWidth(2 * width, Qt::SmoothTransformation);
    pictures.push_back({image, {text.caption}});
    if (!text.badge.isEmpty()) pictures.back().caption << text.badge;
  }
  use(view, contact_sheet(title, pictures, usual_columns(static_cast<int>(rows.size())), width));
}

void offer_save_strip(Card* card, const std::function<std::vector<CaptionedPicture>()>& pictures) {
  const auto offer = [&](const char* name, const char* picture, const QString& text,
                         UseDrawing use) {
    QAction* action = card->addAction(icon(picture), text);
    action->setObjectName(name);
    QObject::connect(action, &QAction::triggered, card, [card, pictures, use] {
      const std::vector<CaptionedPicture> strip = pictures ? pictures() : pictures_on(*card);
      if (strip.empty()) return;
      use(card, contact_sheet(card->accessibleName(), strip, static_cast<int>(strip.size()),
                              kStripWidth));
    });
  };
  offer("save_strip", "save-all", SaveStrip::action_text(), ask_to_save);
  offer("report_strip", "report", ReportItems::action_text(), add_to_report);
}

}  // namespace eigenface::ui
