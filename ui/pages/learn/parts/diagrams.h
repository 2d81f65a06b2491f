#pragma once

// The drawings that many lessons put on a sketch.

#include <QImage>
#include <vector>

#include "ui/pages/learn/parts/numbers.h"
#include "ui/pages/learn/parts/sketch.h"

namespace eigenface::ui {

struct Bar {
  QString label;
  double value = 0;
  Ink ink = Ink::Blue;
  QString text = decimal(value);  ///< The value in words or figures.
};

/// A few named bars under the title. The tracks run from `low` to `high`, and each bar from zero.
void show_bars(Sketch* sketch, const std::vector<Bar>& bars, double high, double low = 0);

struct Tile {
  QImage image;
  QString caption{};
  bool faded = false;
};

/// Pictures of one shape under the title, in so many `columns`, or else as shows them largest.
void show_tiles(Sketch* sketch, const std::vector<Tile>& tiles, int columns = 0);

}  // namespace eigenface::ui
