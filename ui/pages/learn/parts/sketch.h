#pragma once

#include <QPainter>
#include <QTextDocument>
#include <QWidget>
#include <functional>

#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

/// A picture that a lesson draws itself, with Save (PNG, PDF, SVG), Copy and Add to report.
class Sketch : public QWidget {
 public:
  /// `title` names it for screen readers and saved files.
  explicit Sketch(const QString& title = {});

  /// For a picture that is too simple to need a class of its own.
  /// `spoken` is what it shows, for screen readers.
  void set_drawing(std::function<void(QPainter& painter)> drawing, const QString& spoken = {},
                   bool shows_faces = false);
  QSize sizeHint() const override { return {200, 120}; }

 protected:
  virtual void draw(QPainter& painter) const { drawing_(painter); }
  /// Its font with the size in pixels, since a PDF has fewer of them to a point than the screen.
  QFont pixel_font() const;

  bool shows_faces_ = false;  ///< If so, forgetting someone blanks it in the report.

 private:
  void paintEvent(QPaintEvent* event) override;
  void draw_on(QPainter& painter) const;

  std::function<void(QPainter&)> drawing_ = [](QPainter&) {};
};

/// One line of text, set smaller if it is too long, and cut only if it is far too long.
void draw_line(QPainter& painter, const QRectF& area, Qt::Alignment side, const QString& text);

void paint_text(QPainter& painter, const QTextDocument& text, const QColor& colour);

}  // namespace eigenface::ui
