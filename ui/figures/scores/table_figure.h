#pragma once

#include "core/evaluation/score_tables.h"
#include "ui/widgets/drawing/figure.h"

namespace eigenface::ui {

/// The table in the window's language, with `credit` as its small print.
Figure table_figure(const ScoreTable& table, const QString& credit);

}  // namespace eigenface::ui
