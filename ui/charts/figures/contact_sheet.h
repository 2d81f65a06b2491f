#pragma once

#include <QImage>
#include <QStringList>
#include <vector>

#include "ui/charts/figures/figure.h"

namespace eigenface::ui {

struct CaptionedPicture {
  QImage image;
  QStringList caption;  ///< Lines after the first are muted.
};

/// Pictures of one shape in rows of `columns`, each `width` pixels wide.
Drawing contact_sheet(const QString& title, const std::vector<CaptionedPicture>& pictures,
                      int columns, int width);

}  // namespace eigenface::ui
