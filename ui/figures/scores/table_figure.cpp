#include "ui/figures/scores/table_figure.h"

#include <QPainter>
#include <algorithm>
#include <numeric>

#include "ui/document/text.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

namespace {

constexpr int kTableText = 13;
constexpr int kTableRow = 21;
constexpr int kTableGap = 24;
constexpr int kNarrowestTable = 440;
constexpr int kWidestColumn = 360;
/// The CSV file has them all.
constexpr std::size_t kMostRowsDrawn = 200;

std::vector<int> column_widths(const std::vector<QStringList>& lines) {
  const QFontMetrics metrics(figure_font(kTableText, QFont::DemiBold));
  std::vector<int> widths(lines.front().size());
  for (const QStringList& line : lines) {
    for (int c = 0; c < line.size(); ++c) {
      const int width = std::min(metrics.horizontalAdvance(line[c]), kWidestColumn);
      widths[c] = std::max(widths[c], width + kTableGap);
    }
  }
  widths[0] += std::max(0, kNarrowestTable - std::accumulate(widths.begin(), widths.end(), 0));
  return widths;
}

/// The first line, and those from `first_summary` on, are bold and ruled off.
void paint_table(QPainter& painter, const QRectF& area, const std::vector<QStringList>& lines,
                 const std::vector<int>& widths, int first_summary) {
  const Colours& scheme = light_colours();
  for (int r = 0; r < std::ssize(lines); ++r) {
    const QRectF row(area.left(), area.top() + r * kTableRow, area.width(), kTableRow);
    const bool is_bold = r == 0 || r >= first_summary;
    if (!is_bold && r % 2 == 0) painter.fillRect(row, scheme.window);
    painter.setPen(scheme.muted);
    if (r == 1 || r == first_summary) painter.drawLine(QLineF(row.topLeft(), row.topRight()));
    painter.setPen(scheme.text);
    painter.setFont(figure_font(kTableText, is_bold ? QFont::DemiBold : QFont::Normal));
    double left = row.left();
    for (int c = 0; c < lines[r].size(); left += widths[c++]) {
      painter.drawText(
          QRectF(left + 4, row.top(), widths[c] - 8, kTableRow),
          (c == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter | Qt::TextSingleLine,
          painter.fontMetrics().elidedText(lines[r][c], Qt::ElideMiddle, widths[c] - 8));
    }
  }
}

}  // namespace

Figure table_figure(const ScoreTable& table, const QString& credit) {
  std::vector<QStringList> all;
  const auto add = [&all](const ScoreTable::Line& line) {
    QStringList& cells = all.emplace_back();
    for (const Message& cell : line) cells << translated(cell).simplified();
  };
  add(table.headings);
  std::ranges::for_each(table.rows, add);
  std::ranges::for_each(table.summary, add);
  const auto summary = static_cast<int>(table.summary.size());

  std::vector<QStringList> lines = all;
  if (table.rows.size() > kMostRowsDrawn)
    lines.insert(lines.erase(lines.begin() + 1 + kMostRowsDrawn, lines.end() - summary),
                 QStringList{"…"});
  const std::vector<int> widths = column_widths(lines);
  const auto count = static_cast<int>(lines.size());
  const auto paint = [=](QPainter& painter, const QRectF& area) {
    paint_table(painter, area, lines, widths, count - summary);
  };
  const QSize size(std::accumulate(widths.begin(), widths.end(), 0), count * kTableRow);
  Figure figure{translated(table.title),
                size,
                paint,
                credit,
                table.numbers,
                translated(table.caption),
                QString::fromStdString(table.name)};
  figure.table = all;
  figure.summary_lines = summary;
  return figure;
}

}  // namespace eigenface::ui
