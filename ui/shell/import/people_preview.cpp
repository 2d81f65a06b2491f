#include "ui/shell/import/people_preview.h"

#include <algorithm>

#include "core/recognition/samples.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/images.h"
#include "ui/widgets/layouts.h"

namespace eigenface::ui {

namespace {

constexpr int kTilesInRow = 7;

QLayout* make_preview_row(const QString& name, const QString& count, const FaceSet& faces,
                          std::span<const int> images) {
  QLabel* words = make_label();
  const QFontMetrics metrics = words->fontMetrics();
  const QSize room = QSize(4, 5) * metrics.height() * words->devicePixelRatioF();
  words->setFixedWidth(6 * metrics.height());
  words->setText(metrics.elidedText(name, Qt::ElideMiddle, words->width()) + '\n' + count);
  QBoxLayout* row = make_row({words}, 6);
  for (const int i : images.first(std::min<std::size_t>(images.size(), kTilesInRow))) {
    QImage picture = to_qimage(*faces.images[i].original)
                         .scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(words->devicePixelRatioF());
    QLabel* tile = make_label();
    tile->setPixmap(QPixmap::fromImage(picture));
    QBoxLayout* column = make_column({tile}, 0);
    if (faces.images[i].held_out) column->addWidget(make_label(PeoplePreview::tr("held out")));
    row->addLayout(add_all(column, {Stretch{}}));
  }
  return add_all(row, {Stretch{1}});
}

}  // namespace

QWidget* PeoplePreview::rows_of(const FaceSet& faces, int most_rows) {
  QBoxLayout* rows = make_column({}, 8);
  const std::vector<std::vector<int>> people = images_by_person(faces);
  const int shown = std::min<int>(std::ssize(people), most_rows);
  for (const std::vector<int>& images : std::span(people).first(shown)) {
    const QString name = QString::fromStdString(faces.images[images[0]].person).simplified();
    rows->addLayout(make_preview_row(name, tr("Faces: %1").arg(images.size()), faces, images));
  }
  const auto unlabelled =
      images_where(faces, [](const auto& image) { return image.person.empty(); });
  const int count = std::min<int>(std::ssize(unlabelled), kTilesInRow * most_rows);
  for (int first = 0; first < count; first += kTilesInRow) {
    rows->addLayout(make_preview_row(first == 0 ? tr("Unlabelled") : "",
                                     first == 0 ? tr("Faces: %1").arg(unlabelled.size()) : "",
                                     faces, std::span(unlabelled).subspan(first)));
  }
  if (const auto more = std::ssize(people) - shown; more > 0)
    rows->addWidget(make_label(tr("Further people: %1").arg(more), TextRole::Muted));
  return named({}, tr("The first faces, by person"), make_panel(add_all(rows, {Stretch{1}})));
}

QString PeoplePreview::counts_of(const FaceSet& faces) {
  QStringList counts{tr("Faces: %1").arg(faces.size()),
                     tr("People: %1").arg(people_of(faces).size())};
  const Size size = faces.images.front().original->size;
  if (std::ranges::all_of(faces.images,
                          [&](const FaceImage& image) { return image.original->size == size; })) {
    counts << tr("%1 × %2 pixels").arg(size.width).arg(size.height);
  }
  if (const auto held_out = std::ranges::count(faces.images, true, &FaceImage::held_out)) {
    counts << tr("Held out: %1").arg(held_out);
  }
  if (!faces.skipped.empty()) counts << tr("Skipped: %1").arg(faces.skipped.size());
  return counts.join("   ·   ");
}

}  // namespace eigenface::ui
