#pragma once

#include <QImage>
#include <QWidget>

#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

/// A picture that a lesson draws itself, with Save (PNG, PDF, SVG) and Copy.
class Sketch : public QWidget {
 public:
  /// `title` names it for screen readers and saved files.
  explicit Sketch(const QString& title);

  /// At twice its size on the screen.
  QImage image() const;
  QSize sizeHint() const override { return {200, 120}; }

 protected:
  virtual void draw(QPainter& painter) const = 0;
  void paintEvent(QPaintEvent* event) override;

  /// What lines and dots are multiplied by, so that they grow with the text of a presentation.
  double zoom() const;
  /// `symbol` is in the notation of `typeset`.
  void draw_arrow(QPainter& painter, const QLineF& shaft, const QString& symbol, Ink ink) const;

 private:
  void save();
  void draw_on(QPainter& painter) const;
};

}  // namespace eigenface::ui
