#pragma once

// Saving a figure from a page. Unless it has small print of its own, it gets that of the page.

#include <QCoreApplication>

#include "ui/widgets/drawing/figure.h"
#include "ui/widgets/save_and_copy.h"

namespace eigenface::ui {

class ReportItems {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::ReportItems)

 public:
  /// The text of the button.
  static QString action_text() { return tr("Add to report"); }
  /// At the end of the report of the page that the widget is on, as a step to undo.
  static void add(QWidget* widget, const std::vector<ReportItem>& items);
};

/// Asks where. It takes a copy, since work goes on behind the dialog.
void ask_to_save(QWidget* widget, Figure figure);
void add_to_report(QWidget* widget, Figure figure);
using UseDrawing = decltype(&ask_to_save);

/// Gives a widget Save, Copy and Add to report. `figure` gives nothing while it shows nothing.
SaveAndCopy* offer_save_and_copy(QWidget* widget,
                                 const std::function<std::optional<Figure>()>& figure);

}  // namespace eigenface::ui
