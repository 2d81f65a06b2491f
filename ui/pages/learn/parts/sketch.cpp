#include "ui/pages/learn/parts/sketch.h"

#include <QPainter>

#include "ui/widgets/save_and_copy.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

Sketch::Sketch(const QString& title) {
  setAccessibleName(title);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  new SaveAndCopy(this, [this] { return image(); });
}

QImage Sketch::image() const {
  QImage picture(2 * size(), QImage::Format_RGB32);
  picture.fill(colours().surface);
  QPainter painter(&picture);
  painter.scale(2, 2);
  draw_on(painter);
  return picture;
}

void Sketch::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  draw_on(painter);
}

void Sketch::draw_on(QPainter& painter) const {
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  painter.setFont(font());
  draw(painter);
}

}  // namespace eigenface::ui
