#include "ui/widgets/drawing/save_strip.h"

#include "core/recognition/samples.h"
#include "ui/widgets/drawing/save_figure.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/theme/theme.h"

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

std::optional<Figure> sheet_of(const ThumbnailView& view, const Thumbnails& thumbnails) {
  if (thumbnails.count == 0) return {};
  QString title = view.accessibleName();
  std::vector<int> rows = view.selected_rows();
  if (rows.size() < 2) rows = consecutive(0, thumbnails.count);
  if (rows.size() > kMostPictures) {
    title =
        SaveAndCopy::tr("%1: the first %L2 of %L3").arg(title).arg(kMostPictures).arg(rows.size());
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
  return contact_sheet(title, pictures, usual_columns(static_cast<int>(rows.size())), width);
}

}  // namespace

void offer_save_strip(Card* card, const std::function<std::vector<CaptionedPicture>()>& pictures) {
  const auto figure = [card, pictures]() -> std::optional<Figure> {
    const std::vector<CaptionedPicture> strip = pictures ? pictures() : pictures_on(*card);
    if (strip.empty()) return {};
    return contact_sheet(card->accessibleName(), strip, static_cast<int>(strip.size()),
                         kStripWidth);
  };
  named("save_strip", card->addAction(icon("save-all"), SaveAndCopy::tr("Save all, with labels…"),
                                      card, [=] { ask_to_save(card, figure()); }));
  named("report_strip", card->addAction(icon("report"), SaveAndCopy::tr("Add to report"), card,
                                        [=] { add_to_report(card, figure()); }));
}

void offer_save_grid(ThumbnailView* view, const Thumbnails& thumbnails, SaveAndCopy* buttons) {
  const auto figure = [view, &thumbnails] { return sheet_of(*view, thumbnails); };
  buttons->add("save-all", SaveAndCopy::tr("Save all, with labels…"), QKeySequence("Ctrl+Shift+E"),
               [=] { ask_to_save(view, figure()); });
  buttons->add("report", SaveAndCopy::tr("Add to report"), {},
               [=] { add_to_report(view, figure()); });
}

}  // namespace eigenface::ui
