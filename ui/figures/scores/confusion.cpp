#include "ui/figures/scores/confusion.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "core/evaluation/curves.h"
#include "ui/charts/canvas.h"
#include "ui/document/text.h"
#include "ui/figures/scores/evaluation_words.h"

namespace eigenface::ui {

namespace {

constexpr int kNameGap = 5;
constexpr int kSmallestText = 9;

/// Narrowed where it would touch the cell's sides, as "10" does among 40 people. Left out if it
/// could no longer be read.
void paint_count(QPainter& painter, const QRectF& cell, const QString& count) {
  constexpr double kNarrowest = 0.6;
  const double squeeze =
      std::min(1.0, (cell.width() - 1.5) / QFontMetricsF(painter.font()).horizontalAdvance(count));
  if (cell.height() < kSmallestText - 1 || squeeze < kNarrowest) return;
  painter.save();
  painter.translate(cell.center());
  painter.scale(squeeze, 1);
  painter.drawText(cell.translated(-cell.center()), Qt::AlignCenter | Qt::TextDontClip, count);
  painter.restore();
}

}  // namespace

Confusion::Confusion(const Evaluation& evaluation)
    : people_(to_qstrings(people_of(evaluation.faces))),
      credit_(EvaluationWords::credit(evaluation)),
      numbers_(confusion_sheet(evaluation)) {
  for (auto& [place, trials] : confusions(evaluation)) {
    fullest_ = std::max(fullest_, trials.size());
    cells_.push_back({place.first, place.second, std::move(trials)});
  }
}

QString Confusion::describe(const Cell& cell) const {
  const QString count = QString::number(cell.trials.size());
  if (cell.row == cell.column) return tr("%1 named correctly: %2").arg(people_[cell.row], count);
  return tr("%1 taken for %2: %3").arg(people_[cell.row], people_[cell.column], count);
}

void Confusion::lay_out(const QRectF& area, const QFontMetrics& metrics) {
  name_width_ = 0;
  for (const QString& person : people_)
    name_width_ = std::max(name_width_, metrics.horizontalAdvance(person) + 2);
  name_width_ = std::min(name_width_, 5 * metrics.height());
  const double margin = name_width_ + 2 * kNameGap + metrics.height();
  const double side = std::max(1.0, std::min(area.width(), area.height()) - margin - 2);
  grid_ = {area.center() + QPointF(margin - side, -margin - side) / 2, QSizeF(side, side)};
}

QRectF Confusion::frame_of(const Cell& cell) const {
  const double side = std::max(2.0, cell_side());
  return {grid_.topLeft() + QPointF(cell.column, cell.row) * cell_side(), QSizeF(side, side)};
}

int Confusion::cell_at(QPointF pixel) const {
  return nearest_within(std::max(7.0, cell_side() / 2), cells_, [&](const Cell& cell) {
    const QPointF offset = frame_of(cell).center() - pixel;
    return std::max(std::abs(offset.x()), std::abs(offset.y()));
  });
}

void Confusion::paint(QPainter& painter, const Colours& scheme) const {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(grid_, scheme.window);
  painter.setPen(scheme.muted);
  const double margin = name_width_ + 2 * kNameGap + painter.fontMetrics().height();
  paint_axis_labels(painter, grid_.adjusted(-margin, 0, 0, margin), grid_, tr("Taken for"),
                    tr("Who it is"));
  QFont font = painter.font();
  font.setPixelSize(
      std::max(kSmallestText, std::min(painter.fontInfo().pixelSize(), qRound(0.8 * cell_side()))));
  painter.setFont(font);
  paint_names(painter, scheme);
  for (const Cell& cell : cells_) {
    const float fullness = static_cast<float>(cell.trials.size()) / static_cast<float>(fullest_);
    QColor colour = scheme.ink(cell.row == cell.column ? Ink::Blue : Ink::Red);
    colour.setAlphaF(0.4F + 0.6F * fullness);
    painter.fillRect(frame_of(cell), colour);
    painter.setPen(fullness > 0.55F ? scheme.on_accent : scheme.text);
    paint_count(painter, frame_of(cell), QString::number(cell.trials.size()));
  }
  painter.restore();
}

void Confusion::paint_names(QPainter& painter, const Colours& scheme) const {
  constexpr int kFlags = Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip;
  const double side = cell_side();
  const int stride = static_cast<int>(std::ceil((kSmallestText + 0.5) / side));
  for (int i = 0; i < people_.size(); i += stride) {
    const double x = grid_.left() + i * side;
    const double y = grid_.top() + i * side;
    painter.setPen(scheme.surface);
    painter.drawLine(QLineF(x, grid_.top(), x, grid_.bottom()));
    painter.drawLine(QLineF(grid_.left(), y, grid_.right(), y));
    painter.setPen(scheme.muted);
    const QString name = painter.fontMetrics().elidedText(people_[i], Qt::ElideMiddle, name_width_);
    painter.drawText(QRectF(grid_.left() - kNameGap - name_width_, y, name_width_, side), kFlags,
                     name);
    paint_upward(painter, QRectF(x, grid_.bottom() + kNameGap, side, name_width_), kFlags, name);
  }
}

Figure Confusion::figure() const {
  const auto draw = [confusion = *this](QPainter& painter, const QRectF& area) mutable {
    confusion.lay_out(area, painter.fontMetrics());
    confusion.paint(painter, light_colours());
  };
  const QString caption =
      tr("Who each test image was taken for. Correct answers lie on the diagonal.");
  const int side = people_.size() > 12 ? 640 : 460;
  return {tr("Confusion matrix"), {side, side}, draw, credit_, numbers_, caption};
}

}  // namespace eigenface::ui
