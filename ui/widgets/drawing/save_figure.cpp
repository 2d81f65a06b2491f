#include "ui/widgets/drawing/save_figure.h"

#include "core/output/output.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drawing/save_strip.h"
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

void ReportItems::add(QWidget* widget, const std::vector<ReportItem>& items) {
  Page* page = page_around(widget);
  if (!page) return;
  Project project = page->document().edited();
  project.report.items.insert(project.report.items.end(), items.begin(), items.end());
  page->document().amend(action_text(), std::move(project));
  emit page->announced(tr("Added to the report, which is on the Figures page."));
}

void ask_to_save(QWidget* widget, Figure figure) {
  figure = with_small_print(widget, std::move(figure));
  Dialogs::save_with(widget, figure.name.isEmpty() ? figure.title : figure.name,
                     SaveStrip::filter(figure.numbers.has_value()), [&](const auto& path) {
                       write_chosen_file(path, encode_figure(figure, path));
                     });
}

void add_to_report(QWidget* widget, Figure figure) {
  ReportItems::add(widget, {to_report_item(with_small_print(widget, std::move(figure)))});
}

SaveAndCopy* offer_save_and_copy(QWidget* widget,
                                 const std::function<std::optional<Figure>()>& figure) {
  const auto image = [widget, figure] {
    const std::optional<Figure> shown = figure();
    return shown ? figure_image(with_small_print(widget, *shown)) : QImage();
  };
  const auto action = [widget, figure](UseDrawing use) {
    return [=] {
      if (const std::optional<Figure> shown = figure()) use(widget, *shown);
    };
  };
  auto* buttons = new SaveAndCopy(widget, image, action(ask_to_save));
  buttons->add("report", ReportItems::action_text(), {}, action(add_to_report));
  return buttons;
}

}  // namespace eigenface::ui
