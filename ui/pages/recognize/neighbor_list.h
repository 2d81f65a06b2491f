#pragma once

#include <QListWidget>

#include "ui/document/document.h"

namespace eigenface::ui {

/// The nearest images, each with its match distance as a bar against the threshold. A click on one
/// selects it everywhere.
class NeighborList : public QListWidget {
  Q_OBJECT

 public:
  explicit NeighborList(Document& document);

  /// They must be of the document's present gallery.
  void set_neighbors(const std::vector<Neighbor>& neighbors);

  QSize sizeHint() const override { return {200, 200}; }
  QSize minimumSizeHint() const override { return {120, 100}; }

 private:
  class Rows;
  int rows() const;
  QImage face_of(int entry) const;
  void select(const QModelIndex& index);

  Document& document_;
  std::vector<Neighbor> neighbors_;
};

}  // namespace eigenface::ui
