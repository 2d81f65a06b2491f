#pragma once

// Saving a figure from a page. Unless it has small print of its own, it gets that of the page.

#include "ui/widgets/drawing/figure.h"
#include "ui/widgets/save_and_copy.h"

namespace eigenface::ui {

// These two do nothing without a figure. They take a copy, since work goes on behind a dialog.
void ask_to_save(QWidget* widget, std::optional<Figure> figure);
void add_to_report(QWidget* widget, std::optional<Figure> figure);

/// At the end of the report of the page that the widget is on, as a step to undo.
void extend_report(QWidget* widget, const std::vector<ReportItem>& items);

/// Gives a widget Save, Copy and Add to report. `figure` gives nothing while it shows nothing.
SaveAndCopy* offer_save_and_copy(QWidget* widget,
                                 const std::function<std::optional<Figure>()>& figure);

}  // namespace eigenface::ui
