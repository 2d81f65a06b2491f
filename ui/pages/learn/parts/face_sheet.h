#pragma once

#include <QImage>
#include <vector>

#include "ui/pages/learn/parts/sketch.h"

namespace eigenface::ui {

/// Pictures of one shape with captions, in as many rows as shows them largest.
class FaceSheet : public Sketch {
 public:
  struct Tile {
    QImage image;
    QString caption{};
    bool faded = false;
  };

  /// The title is drawn above them. `columns` fixes their number.
  void set_tiles(const QString& title, std::vector<Tile> tiles, int columns = 0);
  const std::vector<Tile>& tiles() const { return tiles_; }

 private:
  void draw(QPainter& painter) const override;

  std::vector<Tile> tiles_;
  int columns_ = 0;
};

}  // namespace eigenface::ui
