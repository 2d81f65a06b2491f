#pragma once

#include <QTreeWidget>
#include <optional>

#include "ui/widgets/drawing/figure.h"

namespace eigenface::ui {

/// Shows a figure that is a table, with Save and Copy, also as LaTeX and Markdown. Its summary
/// comes first, so that it needs no scrolling.
class ScoreTableView : public QTreeWidget {
  Q_OBJECT

 public:
  explicit ScoreTableView(const QString& name);

  void set_table(std::optional<Figure> table);

 private:
  std::optional<Figure> table_;
};

}  // namespace eigenface::ui
