#include "ui/widgets/thumbnails.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <algorithm>

#include "ui/widgets/controls.h"
#include "ui/widgets/drawing/save_strip.h"
#include "ui/widgets/save_and_copy.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

constexpr int kTilePadding = 4;

class ThumbnailView::Rows : public QAbstractListModel {
 public:
  explicit Rows(ThumbnailView* view) : QAbstractListModel(view), shown_(view->thumbnails_) {}

  void reset(Thumbnails thumbnails) {
    beginResetModel();
    shown_ = std::move(thumbnails);
    endResetModel();
  }

  int rowCount(const QModelIndex& row) const override { return row.isValid() ? 0 : shown_.count; }

  QVariant data(const QModelIndex& index, int role) const override {
    if (!index.isValid()) return {};
    if (role == Qt::DisplayRole) return shown_.text(index.row()).caption;
    if (role == Qt::ToolTipRole) return plain_tooltip(shown_.text(index.row()).tooltip);
    if (role == Qt::AccessibleDescriptionRole) return shown_.text(index.row()).tooltip;
    return {};
  }

 private:
  Thumbnails& shown_;
};

class ThumbnailView::Tiles : public QStyledItemDelegate {
 public:
  explicit Tiles(ThumbnailView* view) : QStyledItemDelegate(view), view_(view) {}

  QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
    return view_->gridSize();
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const ThumbnailText text = view_->thumbnails_.text(index.row());
    const int line = option.fontMetrics.height();
    const QRect inside = option.rect - QMargins(1, 1, 1, 1) * kTilePadding;
    const QRect room = inside.adjusted(0, 0, 0, -line - 2);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    paint_backdrop(*painter, option);

    const double ratio = view_->devicePixelRatioF();
    const QPixmap pixmap = view_->pixmap(index.row(), room.size() * ratio);
    QRect area({}, pixmap.size() / ratio);
    area.moveCenter(room.center());
    painter->setOpacity(text.dimmed ? 0.35 : 1);
    painter->drawPixmap(area, pixmap);
    painter->setOpacity(1);
    painter->setPen(option.state.testFlag(QStyle::State_Selected) ? colours().text
                                                                  : colours().muted);
    painter->drawText(inside, Qt::AlignHCenter | Qt::AlignBottom,
                      option.fontMetrics.elidedText(text.caption, Qt::ElideMiddle, inside.width()));
    if (!text.badge.isEmpty()) paint_badge(*painter, pixmap.isNull() ? room : area, text.badge);
    painter->restore();
  }

 private:
  static void paint_backdrop(QPainter& painter, const QStyleOptionViewItem& option) {
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (!selected && !option.state.testFlag(QStyle::State_MouseOver)) return;
    const double width = option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1;
    painter.setPen(selected ? QPen(colours().accent, width) : QPen(Qt::NoPen));
    painter.setBrush(selected ? colours().accent_soft : colours().sunken);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 6, 6);
  }

  static void paint_badge(QPainter& painter, const QRect& picture, const QString& badge) {
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.85);
    painter.setFont(font);
    QRect pill({}, painter.fontMetrics().size(0, badge) + QSize(10, 2));
    pill.moveBottomLeft(picture.bottomLeft() + QPoint(3, -3));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().ink(Ink::Orange));
    painter.drawRoundedRect(pill, 4, 4);
    painter.setPen(Qt::black);
    painter.drawText(pill, Qt::AlignCenter, badge);
  }

  ThumbnailView* view_;
};

QPixmap ThumbnailView::pixmap(int row, QSize pixels) {
  if (std::exchange(cached_size_, pixels) != pixels) cache_.clear();
  if (const QPixmap* cached = cache_.object(row)) return *cached;
  const QImage image = thumbnails_.image(row);
  if (image.isNull()) return {};
  QPixmap scaled =
      QPixmap::fromImage(image.scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation));
  cache_.insert(row, new QPixmap(scaled), 1 + scaled.width() * scaled.height() / 256);
  return scaled;
}

ThumbnailView::ThumbnailView(const QString& title) : rows_(new Rows(this)) {
  setAccessibleName(title);
  setModel(rows_);
  setItemDelegate(new Tiles(this));
  setFlow(LeftToRight);
  setWrapping(true);
  setResizeMode(Adjust);
  setUniformItemSizes(true);
  setFrameShape(NoFrame);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollMode(ScrollPerPixel);
  // A bar that came and went would change the tiles' size, and so its own need.
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  for (QScrollBar* bar : {verticalScrollBar(), horizontalScrollBar()}) {
    bar->setEnabled(false);
    connect(bar, &QScrollBar::rangeChanged, bar,
            [bar](int, int most) { bar->setEnabled(most > 0); });
  }
  viewport()->setAttribute(Qt::WA_Hover);
  auto* buttons = new SaveAndCopy(
      this, [this] { return current_row() < 0 ? QImage() : thumbnails_.image(current_row()); });
  offer_save_grid(this, thumbnails_, buttons);
}

void ThumbnailView::set_thumbnails(Thumbnails thumbnails) {
  const QScopedValueRollback quiet(quiet_, true);
  const int scrolled = verticalScrollBar()->value();
  cache_.clear();
  rows_->reset(std::move(thumbnails));
  fit_tiles();
  executeDelayedItemsLayout();
  verticalScrollBar()->setValue(scrolled);
}

void ThumbnailView::set_single_row() {
  setWrapping(false);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void ThumbnailView::set_current_row(int row) {
  if (row == current_row()) return;
  const QScopedValueRollback quiet(quiet_, true);
  selectionModel()->setCurrentIndex(rows_->index(row), QItemSelectionModel::ClearAndSelect);
  if (row < 0) clearSelection();
}

std::vector<int> ThumbnailView::selected_rows() const {
  std::vector<int> rows;
  for (const QModelIndex& index : selectedIndexes()) rows.push_back(index.row());
  std::ranges::sort(rows);
  return rows;
}

void ThumbnailView::fit_tiles() {
  const QSize shape = thumbnails_.shape.expandedTo({1, 1});
  const QSize around(2 * kTilePadding, 2 * kTilePadding + fontMetrics().height() + 2);
  QSize picture;
  if (isWrapping()) {
    const int room = viewport()->width() - 1;
    const int width = room / std::max(1, qRound(1.0 * room / tile_width_)) - around.width();
    picture = {width, std::min(2 * width, width * shape.height() / shape.width())};
  } else {
    const int height = viewport()->height() - around.height();
    picture = {height * shape.width() / shape.height(), height};
  }
  const QSize tile = picture.expandedTo({8, 8}) + around;
  if (tile != gridSize()) setGridSize(tile);
}

void ThumbnailView::resizeEvent(QResizeEvent* event) {
  fit_tiles();
  QListView::resizeEvent(event);
}

void ThumbnailView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) fit_tiles();
  QListView::changeEvent(event);
}

void ThumbnailView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QListView::currentChanged(current, previous);
  // Tabbing in makes the first row current, which is no choice of the user's.
  if (!quiet_ && current.isValid() && previous.isValid()) emit picked(current.row());
}

void ThumbnailView::mousePressEvent(QMouseEvent* event) {
  {
    const QScopedValueRollback quiet(quiet_, true);
    QListView::mousePressEvent(event);
  }
  if (const QModelIndex index = indexAt(event->pos()); index.isValid()) emit picked(index.row());
}

}  // namespace eigenface::ui
