#pragma once

#include <QCache>
#include <QImage>
#include <QListView>
#include <functional>

namespace eigenface::ui {

struct ThumbnailText {
  QString caption;
  QString tooltip{};
  QString badge{};      ///< A word on the picture, such as "held out".
  bool dimmed = false;  ///< Present, but not in use.
};

/// Rows that are described and drawn only when they scroll into view. The functions are called
/// long after they were given, so they should capture what they need by value.
struct Thumbnails {
  int count = 0;
  std::function<QImage(int row)> image{};
  std::function<ThumbnailText(int row)> text{};
  QSize shape{92, 112};  ///< The proportions of a tile's picture.
};

/// A scrolling grid whose tiles stretch to fill its width, or one row that fills its height.
class ThumbnailView : public QListView {
  Q_OBJECT

 public:
  explicit ThumbnailView(const QString& title);

  /// Keeps the scroll position, and leaves no row current.
  void set_thumbnails(Thumbnails thumbnails);
  /// Roughly how wide the tiles of the next thumbnails are.
  void set_tile_width(int width) { tile_width_ = width; }
  void set_single_row();

  int count() const { return thumbnails_.count; }
  int current_row() const { return currentIndex().row(); }
  /// Selects it and scrolls to it without emitting `picked`. -1 selects nothing.
  void set_current_row(int row);
  std::vector<int> selected_rows() const;

 signals:
  /// By the user, with the pointer or the keyboard.
  void picked(int row);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  class Rows;
  class Tiles;

  /// The row's picture, scaled to fit `pixels` and remembered.
  QPixmap pixmap(int row, QSize pixels);
  void fit_tiles();

  Thumbnails thumbnails_;
  Rows* rows_;
  QCache<int, QPixmap> cache_{64 * 1024};  ///< Scaled pictures; costs are in kilobytes.
  QSize cached_size_;
  int tile_width_ = 96;
  bool quiet_ = false;
};

}  // namespace eigenface::ui
