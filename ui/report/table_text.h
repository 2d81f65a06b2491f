#pragma once

#include <QString>

#include "core/project/report.h"

namespace eigenface::ui {

// A table of the report for a page or another editor. No cell can become a command, a link or a tag
// there.

QString to_html(const ReportItem& table);
QString to_latex(const ReportItem& table);
QString to_markdown(const ReportItem& table);

}  // namespace eigenface::ui
