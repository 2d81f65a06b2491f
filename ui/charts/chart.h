#pragma once

#include <QStringList>
#include <limits>
#include <optional>
#include <vector>

#include "ui/widgets/drawing/figure.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

struct Axis {
  enum class Scale {
    Linear,
    Whole,    ///< Ticks fall on whole numbers.
    Percent,  ///< Values are shares, so 0.5 reads "50%".
    Log,
  };

  QString label;  ///< With its unit.
  Scale scale = Scale::Linear;
  std::optional<double> minimum{};  ///< An open end fits the series and the markers.
  std::optional<double> maximum{};
  QStringList names{};  ///< Across only: what stands at 0, 1, 2 and so on, in place of numbers.
};

struct Series {
  enum class Style { Line, Dashed, LineAndPoints, Bars, Points, Rings, Crosses };

  QString name;  ///< For the legend and the CSV. A series without one is not in the legend.
  std::vector<double> x;
  std::vector<double> y;
  Style style = Style::Line;
  Ink ink = Ink::Blue;
  double size = 0;  ///< Of a line or a point, in pixels; 0 is the usual size.
  double opacity = 1;
};

/// A tinted rectangle behind the data. Infinite sides reach the edge of the plot.
struct Region {
  static constexpr double kOpen = std::numeric_limits<double>::infinity();

  QString label;
  Ink ink = Ink::Blue;
  double left = -kOpen;
  double right = kOpen;
  double bottom = -kOpen;
  double top = kOpen;
};

/// A line across the plot: a vertical one marks an x, a horizontal one a y.
struct Marker {
  Qt::Orientation orientation = Qt::Vertical;
  double value = 0;
  QString label{};
  bool draggable = false;
  Ink ink = Ink::Text;
};

/// All that a plot shows, as a value: the same chart can be shown in a `Plot` or saved as a figure.
struct Chart {
  QString title;  ///< Drawn on saved figures, and their file's name. On a page the card has it.
  Axis x;
  Axis y;
  std::vector<Series> series{};  ///< If two or more have names, a legend goes below the plot.
  std::vector<Region> regions{};
  std::vector<Marker> markers{};
  QString credit{};   ///< Drawn under saved figures.
  QString caption{};  ///< How to read it.
};

/// `count` numbers from `first` up, for the x of a series.
std::vector<double> counting_from(int first, std::size_t count);

/// The numbers behind a chart: a column for each series if they share their x, else a row for
/// each point.
Sheet to_sheet(const Chart& chart);

/// In light colours, with these numbers or else its own.
Figure to_figure(Chart chart, std::optional<Sheet> numbers = {});

}  // namespace eigenface::ui
