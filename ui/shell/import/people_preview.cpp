#include "ui/shell/import/people_preview.h"

#include <QPaintEvent>
#include <QPainter>
#include <algorithm>

#include "ui/widgets/images.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

namespace {

constexpr int kTileGap = 6;
constexpr int kPreviewedFaces = 12;
constexpr int kUnlabelledPerRow = 8;

}  // namespace

int PeoplePreview::tile_height() const { return 9 * fontMetrics().height() / 2; }
int PeoplePreview::row_height() const { return tile_height() + 2 * kTileGap; }

PeoplePreview::PeoplePreview(const FaceSet& faces, int most_rows) {
  setAccessibleName(tr("The first faces, by person"));
  const std::vector<std::vector<int>> people = images_by_person(faces);
  const int shown = std::min<int>(std::ssize(people), most_rows);
  for (int p = 0; p < shown; ++p) {
    add_row(QString::fromStdString(faces.images[people[p][0]].person).simplified(),
            tr("Faces: %1").arg(people[p].size()), faces, people[p]);
  }
  std::vector<int> unlabelled;
  for (int i = 0; i < faces.size(); ++i) {
    if (faces.images[i].person.empty()) unlabelled.push_back(i);
  }
  const int count = std::min<int>(std::ssize(unlabelled), kUnlabelledPerRow * most_rows);
  for (int first = 0; first < count; first += kUnlabelledPerRow) {
    add_row(first == 0 ? tr("Unlabelled") : "",
            first == 0 ? tr("Faces: %1").arg(unlabelled.size()) : "", faces,
            {unlabelled.begin() + first,
             unlabelled.begin() + std::min(count, first + kUnlabelledPerRow)});
  }
  rest_ = shown < std::ssize(people) ? tr("Further people: %1").arg(people.size() - shown) : "";
  setMinimumHeight(static_cast<int>(rows_.size()) * row_height() +
                   (rest_.isEmpty() ? 0 : row_height() / 2));
}

void PeoplePreview::add_row(const QString& name, const QString& count, const FaceSet& faces,
                            std::vector<int> images) {
  Row& row = rows_.emplace_back(Row{name, count, {}});
  images.resize(std::min<std::size_t>(images.size(), kPreviewedFaces));
  const QSize room = QSize(3 * tile_height(), tile_height()) * devicePixelRatioF();
  for (const int i : images) {
    QImage picture = to_qimage(*faces.images[i].original)
                         .scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    row.tiles.push_back({std::move(picture), faces.images[i].held_out});
  }
}

void PeoplePreview::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.fillRect(event->rect(), colours().surface);
  int top = 0;
  for (const Row& row : rows_) {
    paint_row(painter, row, top + kTileGap);
    top += row_height();
  }
  painter.setPen(colours().muted);
  painter.drawText(QRect(0, top, width(), row_height() / 2), Qt::AlignCenter, rest_);
}

void PeoplePreview::paint_row(QPainter& painter, const Row& row, int top) const {
  const int line = fontMetrics().height();
  const QRect name(2 * kTileGap, top + tile_height() / 2 - line, 6 * line, line);
  painter.setPen(colours().text);
  painter.drawText(name, Qt::AlignLeft,
                   fontMetrics().elidedText(row.name, Qt::ElideMiddle, name.width()));
  painter.setPen(colours().muted);
  painter.drawText(name.translated(0, line), Qt::AlignLeft, row.count);
  int left = name.right() + kTileGap;
  for (const Tile& tile : row.tiles) {
    const QRect place({left, top}, tile.picture.deviceIndependentSize().toSize());
    if (place.right() > width() && &tile != &row.tiles.front()) break;
    painter.drawImage(place.topLeft(), tile.picture);
    if (tile.held_out) {
      const QRect badge = place.adjusted(0, place.height() - line, 0, 0);
      painter.fillRect(badge, colours().accent);
      painter.setPen(colours().on_accent);
      painter.drawText(badge, Qt::AlignCenter, tr("held out"));
    }
    left += place.width() + kTileGap;
  }
}

QString counts_of(const FaceSet& faces) {
  QStringList counts{PeoplePreview::tr("Faces: %1").arg(faces.size()),
                     PeoplePreview::tr("People: %1").arg(people_of(faces).size())};
  const Size size = faces.images.front().original->size;
  if (std::ranges::all_of(faces.images,
                          [&](const FaceImage& image) { return image.original->size == size; })) {
    counts << PeoplePreview::tr("%1 × %2 pixels").arg(size.width).arg(size.height);
  }
  if (const auto held_out = std::ranges::count(faces.images, true, &FaceImage::held_out)) {
    counts << PeoplePreview::tr("Held out: %1").arg(held_out);
  }
  if (!faces.skipped.empty()) counts << PeoplePreview::tr("Skipped: %1").arg(faces.skipped.size());
  return counts.join("   ·   ");
}

}  // namespace eigenface::ui
