#pragma once

#include <QImage>
#include <QWidget>

namespace eigenface::ui {

/// A picture as large as its space allows, undistorted, with a caption, Save and Copy.
class PictureView : public QWidget {
  Q_OBJECT

 public:
  /// `title` names it for screen readers and saved files, and is its first caption.
  explicit PictureView(const QString& title = {});

  /// A null image leaves an empty frame with the placeholder in it.
  void set_image(const QImage& image);
  const QImage& image() const { return image_; }
  /// Plain text below the picture. Lines after the first are muted.
  void set_caption(const QString& caption);
  const QString& caption() const { return caption_; }
  void set_placeholder(const QString& text);
  /// Draws a frame in the accent colour.
  void set_highlighted(bool highlighted);
  /// Enlarges its next images with square pixels, as a heat map needs.
  void set_blocky(bool blocky) { blocky_ = blocky; }

  /// Where the picture is drawn in the widget, and points to and from its pixels.
  QRectF picture_rect() const;
  QPointF to_picture(QPointF in_widget) const;
  QPointF from_picture(QPointF in_picture) const;

  QSize sizeHint() const override { return {140, 170}; }
  QSize minimumSizeHint() const override;

 signals:
  /// Also by Space or Return.
  void clicked();
  /// In the picture's pixels. A drag may leave the picture.
  void pressed(QPointF at);
  void dragged(QPointF from, QPointF to);

 protected:
  /// For drawing boxes and marks on top, in the widget's coordinates.
  virtual void paint_over(QPainter& /*painter*/) {}

  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  int caption_height() const;
  void paint_caption(QPainter& painter, double top) const;

  QImage image_;
  QImage scaled_;  ///< At the size last painted, in device pixels.
  QString caption_;
  QString placeholder_;
  QPointF press_;
  bool highlighted_ = false;
  bool blocky_ = false;
};

}  // namespace eigenface::ui
