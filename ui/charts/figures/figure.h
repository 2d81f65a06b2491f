#pragma once

#include <QImage>
#include <QString>
#include <filesystem>
#include <functional>
#include <optional>
#include <variant>

#include "ui/charts/chart.h"

class QPainter;
class QWidget;

namespace eigenface::ui {

/// What a `Chart` cannot show, such as faces or a matrix.
struct Drawing {
  QString title;
  QSize size;  ///< Of the area that `paint` fills, between the title and the credit.
  std::function<void(QPainter& painter, const QRectF& area)> paint;
  QString credit{};
};

/// Something to hand in. Any thread may make one, but only the window's thread may draw it.
struct Figure {
  std::variant<Chart, Drawing> content;
  std::optional<Sheet> numbers{};  ///< For its CSV file.
  QString name{};                  ///< Of its files.
  QString caption{};               ///< How to read it.

  QString title() const;
  void set_credit(const QString& credit);
};

/// In light colours, at twice its size.
QImage figure_image(const Figure& figure);

/// Writes a PNG, a PDF or a CSV, by the path's extension. Throws `Error`.
void save_figure(const Figure& figure, const std::filesystem::path& path);

/// Gives a widget the Save and Copy of a plot. `figure` gives nothing while there is nothing to
/// show.
void offer_save_and_copy(QWidget* widget, const std::function<std::optional<Figure>()>& figure);

}  // namespace eigenface::ui
