#include "ui/pages/recognize/score_list.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <algorithm>

#include "core/recognition/comparison.h"
#include "core/recognition/samples.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/images.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

QImage Judge::face_of(int entry, Light light) const {
  const Gallery& gallery = *model().gallery;
  return to_qimage(entry_face(model(), *faces, gallery.entries[entry],
                              gallery.projections.weights.row(entry), light));
}

class ScoreList::Rows : public QStyledItemDelegate {
 public:
  explicit Rows(ScoreList* list) : QStyledItemDelegate(list), list_(*list) {}

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
    return {100, 3 * option.fontMetrics.height()};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const PersonMatch& person = list_.scores_[index.row()];
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) {
      painter->setPen(option.state & QStyle::State_HasFocus ? QPen(colours().accent) : Qt::NoPen);
      painter->setBrush(colours().window);
      painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6);
    }
    QRect room = option.rect.adjusted(3, 3, -6, -3);
    const QImage face = list_.judge_.face_of(person.entry, Light::None);
    const QSize size = face.size().scaled(room.width() / 3, room.height(), Qt::KeepAspectRatio);
    painter->drawImage(QRect({room.left(), room.center().y() - size.height() / 2}, size), face);
    room.setLeft(room.left() + size.width() + 8);

    const QString numbers = index.data(Qt::AccessibleDescriptionRole).toString();
    const QFontMetrics& metrics = option.fontMetrics;
    const QRect line(room.left(), room.center().y() - metrics.height() + 2, room.width(),
                     metrics.height());
    painter->setPen(colours().muted);
    painter->drawText(line, Qt::AlignRight, numbers);
    painter->setPen(colours().text);
    painter->drawText(line, Qt::AlignLeft,
                      metrics.elidedText(index.data().toString(), Qt::ElideRight,
                                         line.width() - metrics.horizontalAdvance(numbers) - 8));
    paint_bar(*painter, QRectF(room.left(), line.bottom() + 6, room.width(), 7), person);
    painter->restore();
  }

 private:
  void paint_bar(QPainter& painter, const QRectF& track, const PersonMatch& person) const {
    double end = 1e-9;
    for (const PersonMatch& other : list_.scores_)
      end = std::max({end, other.score, 1.5 * other.needed});
    const auto along = [&](double score) { return std::max(3.0, score / end * track.width()); };
    const bool suffices = person.match <= list_.judge_.model().thresholds().match;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().sunken);
    painter.drawRoundedRect(track, 3, 3);
    painter.setBrush(colours().ink(suffices ? Ink::Green : Ink::Orange));
    painter.drawRoundedRect(QRectF(track.topLeft(), QSizeF(along(person.score), 7)), 3, 3);
    const double x = track.left() + along(person.needed);
    painter.setPen(QPen(colours().text, 1.5));
    painter.drawLine(QLineF(x, track.top() - 3, x, track.bottom() + 3));
  }

  ScoreList& list_;
};

ScoreList::ScoreList() {
  named("scores", tr("Scores"), this);
  setItemDelegate(new Rows(this));
  setResizeMode(Adjust);
  setSelectionMode(NoSelection);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  viewport()->setAttribute(Qt::WA_Hover);
  const auto pick = [this](const QModelIndex& index) {
    if (index.row() < count())
      emit picked(judge_.model().gallery->entries[scores_[index.row()].entry].image);
  };
  connect(this, &QListWidget::clicked, this, pick);
  connect(this, &QListWidget::activated, this, pick);
}

void ScoreList::set_scores(std::vector<PersonMatch> scores, Judge judge) {
  scores_ = std::move(scores);
  judge_ = std::move(judge);
  while (count() > std::ssize(scores_)) delete takeItem(count() - 1);
  for (int row = 0; row < std::ssize(scores_); ++row) {
    const PersonMatch& person = scores_[row];
    const std::string& picture = judge_.model().gallery->entries[person.entry].name;
    const QString numbers = score_kind(judge_.model()).higher_is_better
                                ? tr("%1 · needs %2 or more")
                                : tr("%1 · needs %2 or less");
    QListWidgetItem* shown = row < count() ? item(row) : new QListWidgetItem(this);
    shown->setText(
        QString::fromStdString(person.person.empty() ? picture : person.person).simplified());
    shown->setData(Qt::AccessibleDescriptionRole, numbers.arg(score_text(person.score).c_str(),
                                                              score_text(person.needed).c_str()));
    shown->setToolTip(
        plain_tooltip(tr("The mark on the bar is the score needed. Their nearest picture is %1.")
                          .arg(QString::fromStdString(picture))));
  }
  viewport()->update();
}

}  // namespace eigenface::ui
