#include "ui/widgets/drawing/save_figure.h"

#include "core/output/output.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drawing/small_print.h"
#include "ui/widgets/page.h"

namespace eigenface::ui {

namespace {

Page* page_around(QWidget* widget) {
  while (widget && !qobject_cast<Page*>(widget)) widget = widget->parentWidget();
  return qobject_cast<Page*>(widget);
}

Figure with_small_print(QWidget* widget, Figure figure) {
  const Page* page = page_around(widget);
  // A lesson has data and a recipe of its own.
  if (!page || page->id() == "learn") return figure;
  const Project& project = page->document().project();
  if (project.model && (figure.credit.isEmpty() || figure.credit == credit_of(project.faces)))
    figure.credit = small_print(project.faces, project.model->recipe);
  return figure;
}

}  // namespace

void extend_report(QWidget* widget, const std::vector<ReportItem>& items) {
  Page* page = page_around(widget);
  if (!page) return;
  Project project = page->document().edited();
  project.report.items.insert(project.report.items.end(), items.begin(), items.end());
  page->document().amend(SaveAndCopy::tr("Add to report"), std::move(project));
  emit page->announced(SaveAndCopy::tr("Added to the report, which is on the Figures page."));
}

void ask_to_save(QWidget* widget, std::optional<Figure> figure) {
  if (!figure) return;
  const Figure shown = with_small_print(widget, std::move(*figure));
  QString filter = SaveAndCopy::tr("PNG picture (*.png);;PDF figure (*.pdf);;SVG figure (*.svg)");
  if (shown.numbers) filter += ";;" + SaveAndCopy::tr("CSV numbers (*.csv)");
  Dialogs::save_with(
      widget, shown.name.isEmpty() ? shown.title : shown.name, filter,
      [&](const auto& path) { write_chosen_file(path, encode_figure(shown, path)); });
}

void add_to_report(QWidget* widget, std::optional<Figure> figure) {
  if (figure) extend_report(widget, {to_report_item(with_small_print(widget, std::move(*figure)))});
}

SaveAndCopy* offer_save_and_copy(QWidget* widget,
                                 const std::function<std::optional<Figure>()>& figure) {
  const auto image = [widget, figure] {
    const std::optional<Figure> shown = figure();
    return shown ? figure_image(with_small_print(widget, *shown)) : QImage();
  };
  auto* buttons = new SaveAndCopy(widget, image, [=] { ask_to_save(widget, figure()); });
  buttons->add("report", SaveAndCopy::tr("Add to report"), {},
               [=] { add_to_report(widget, figure()); });
  return buttons;
}

}  // namespace eigenface::ui
