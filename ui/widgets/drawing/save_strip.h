#pragma once

// Saving a whole strip or grid of pictures with its labels, and adding it to the report.

#include <functional>
#include <vector>

#include "ui/widgets/card.h"
#include "ui/widgets/drawing/contact_sheet.h"
#include "ui/widgets/save_and_copy.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

/// In a card's menu: these pictures in a row, under the card's title. By default they are its
/// visible `PictureView`s, with their captions.
void offer_save_strip(Card* card,
                      const std::function<std::vector<CaptionedPicture>()>& pictures = {});

/// Among a view's `buttons`: the selected ones of its `thumbnails` if there are several, or else
/// all.
void offer_save_grid(ThumbnailView* view, const Thumbnails& thumbnails, SaveAndCopy* buttons);

}  // namespace eigenface::ui
