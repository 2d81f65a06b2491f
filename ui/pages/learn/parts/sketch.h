#pragma once

#include <QImage>
#include <QWidget>

namespace eigenface::ui {

/// A picture that a lesson draws itself, with Save and Copy.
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

 private:
  void draw_on(QPainter& painter) const;
};

}  // namespace eigenface::ui
