#pragma once

#include <QImage>
#include <QWidget>
#include <vector>

#include "core/images/face_set.h"

namespace eigenface::ui {

/// The first people of a set, each in a row with their name, their count and their first faces.
class PeoplePreview : public QWidget {
  Q_OBJECT

 public:
  /// It shows at most so many rows of people, and as many of unlabelled faces.
  PeoplePreview(const FaceSet& faces, int most_rows);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Tile {
    QImage picture;
    bool held_out = false;
  };
  struct Row {
    QString name;
    QString count;
    std::vector<Tile> tiles;
  };

  void add_row(const QString& name, const QString& count, const FaceSet& faces,
               std::vector<int> images);
  void paint_row(QPainter& painter, const Row& row, int top) const;
  int tile_height() const;
  int row_height() const;

  std::vector<Row> rows_;
  QString rest_;
};

/// "Faces: 400 · People: 40", and whatever else there is to count.
QString counts_of(const FaceSet& faces);

}  // namespace eigenface::ui
