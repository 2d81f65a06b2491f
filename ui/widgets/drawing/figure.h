#pragma once

#include <QFont>
#include <QImage>
#include <QStringList>
#include <filesystem>
#include <functional>
#include <optional>

#include "core/base/sheet.h"
#include "core/project/report.h"

class QPainter;

namespace eigenface::ui {

/// Something to hand in: a white page with a title above, small print below, and whatever `paint`
/// draws between them. The same steps give pixels or vectors, on any thread.
struct Figure {
  QString title;
  QSize size;  ///< Of the area that `paint` fills.
  std::function<void(QPainter& painter, const QRectF& area)> paint;
  QString credit{};                  ///< The small print.
  std::optional<Sheet> numbers{};    ///< For its CSV file.
  QString caption{};                 ///< How to read it.
  QString name{};                    ///< Of its files.
  QString command{};                 ///< Makes it again. It is kept in the file's description.
  std::vector<QStringList> table{};  ///< Its lines, the headings first, if it is a table.
  int summary_lines = 0;             ///< So many of the last, such as the mean of the others.
  /// A chart shows nobody, and gives up height to its texts, so that all charts are of one size.
  bool is_chart = false;
};

/// In pixels, so that a picture and a PDF get the same layout.
QFont figure_font(int pixels, QFont::Weight weight = QFont::Normal);

/// At twice the size of its page, unless that would be huge.
QImage figure_image(const Figure& figure);

/// The bytes of a PNG, PDF, SVG or CSV file, by the path's extension. Throws `Error` for any other.
std::string encode_figure(const Figure& figure, const std::filesystem::path& path);

ReportItem to_report_item(const Figure& figure);

}  // namespace eigenface::ui
