#include "ui/pages/figures/figures_page.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QTabWidget>

#include "ui/document/text.h"
#include "ui/pages/figures/report_editor.h"
#include "ui/report/usual_report.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drawing/save_figure.h"
#include "ui/widgets/split_card.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

FiguresPage::FiguresPage(Document& document) : Page(document, "figures", tr("Figures")) {
  form_->setMinimumWidth(320);
  QLayout* left = make_column({{form_, 1}, new SplitCard(document)});
  QLayout* right = make_column({{make_preview_card(), 1}, notes_, make_command_card()});
  auto* report = new ReportEditor(*this);
  auto* tabs = named("figure_tabs", new QTabWidget);
  tabs->addTab(make_panel(make_row({{left, 1}, {right, 3}}, kGap)), tr("Figure"));
  tabs->addTab(report, {});
  content()->setLayout(make_column({tabs}));
  exporting_.writes_files = true;
  set_ready(false);

  const auto follow = [this, tabs, &document](Changes changes) {
    export_all_->setEnabled(document.model() != nullptr);
    const std::size_t parts = document.edited().report.items.size();
    const QString title = parts == 0 ? tr("Report") : tr("Report (%1)").arg(parts);
    // Even the same text would repaint the page, at each step of k.
    if (title != tabs->tabText(1)) tabs->setTabText(1, title);
    if (changes & Change::Opened) gathering_.cancel();
  };
  follow({});
  connect(&document, &Document::changed, this, follow);
  connect(&document, &Document::file_changed, this, [this] {
    cache_.source_was_sought = false;
    compose();
  });
  connect(export_all_, &QAction::triggered, this, &FiguresPage::export_all);
  connect(report, &ReportEditor::usual_figures_requested, this, &FiguresPage::add_usual_figures);
  connect(form_, &FigureForm::changed, this, &FiguresPage::compose);
  composing_.on_failure = [this](const QString& explanation) { show_failure(explanation); };
  composing_.on_stopped = [this] {
    if (!notes_->text().isEmpty()) return;
    show_failure(tr("The figure was not drawn."));
    notes_->add_action("draw_again", tr("Draw it"), [this] { compose(); });
  };
  keep(
      Kept::AtOnce, [this] { return form_->state(); },
      [this](const FigureForm::State& state) { form_->set_state(state); });
  keep_controls({"figure_tabs"});
}

Card* FiguresPage::make_preview_card() {
  auto* card = new Card(tr("Figure"), preview_);
  explain(save_, tr("As PNG, PDF or SVG, or its numbers as CSV."));
  card->add_to_header(on_click(save_, this, [this] { ask_to_save(this, figure_); }));
  card->add_to_header(on_click(add_, this, [this] { add_to_report(this, figure_); }));
  return card;
}

Card* FiguresPage::make_command_card() {
  command_->setReadOnly(true);
  command_->setTabChangesFocus(true);
  command_->setFrameShape(QFrame::NoFrame);
  command_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  command_->setFixedHeight(3 * fontMetrics().height());
  explain(command_, command_->accessibleName());
  on_click(copy_, this, [this] { QGuiApplication::clipboard()->setText(command_->toPlainText()); });
  auto* card = new Card;
  card->add({make_row({{command_, 1}, copy_})});
  return card;
}

void FiguresPage::refresh(Changes changes) {
  if (changes & Change::Faces) cache_ = {};
  if (changes & Change::Components) cache_.data.reset();
  // The figure is of the split and the recipe before.
  if (document().is_training()) set_ready(false);
  if (changes & (Change::Faces | Change::Components) || !cache_.source_was_sought) compose();
}

Project FiguresPage::project() const {
  Project quiet = document().project();
  quiet.faces.notes.clear();
  quiet.faces.skipped.clear();
  return quiet;
}

void FiguresPage::compose() try {
  if (!isVisible() || empty_state()) return;
  composing_.cancel();
  set_ready(false);
  notes_->hide();
  const FigureSpec spec = form_->spec();
  spec.check();
  auto draw = [shown = project(), earlier = cache_, spec, file = document().file().toStdString(),
               finder = document().finder()](const Job& job) {
    const MadeFigure made = make_figure(shown, spec, *finder, job, earlier.data);
    Shown result{
        {true, earlier.source_was_sought ? earlier.source : source_of(shown, file, job), made.data},
        made,
        figure_image(made.figure)};
    if (const auto& source = result.cache.source) {
      result.command = shell_command(*source, shown, spec, Paths::Whole);
      result.made.figure.command = shell_command(*source, shown, spec, Paths::ForSharing);
    }
    return result;
  };
  composing_.start(tr("Drawing the figure"), std::move(draw),
                   [this](const Shown& shown) { show_figure(shown); });
} catch (const std::exception& failure) {
  show_failure(explained(failure));
}

void FiguresPage::show_figure(const Shown& shown) {
  cache_ = shown.cache;
  figure_ = shown.made.figure;
  preview_->set_image(shown.image);
  explain(preview_, figure_.caption);
  command_->setPlainText(shown.command);
  command_->setPlaceholderText(
      tr("These faces are no longer those of their source. Save the project, and a command can "
         "make this figure again."));
  set_ready(true);
  if (!shown.made.notes.isEmpty()) notes_->show_notes(Tone::Info, shown.made.notes);
}

void FiguresPage::show_failure(const QString& explanation) {
  preview_->set_image({});
  command_->clear();
  command_->setPlaceholderText({});
  notes_->show_notice(Tone::Warning, explanation);
}

void FiguresPage::set_ready(bool ready) {
  for (QWidget* button : QWidgetList{save_, add_, copy_}) button->setEnabled(ready);
}

void FiguresPage::export_all() {
  const QString folder = Dialogs::folder(this, tr("Export the figures into a folder"));
  if (folder.isEmpty()) return;
  exporting_.start(
      tr("Preparing the figures"),
      [shown = project(), folder, finder = document().finder()](const Job& job) {
        Output output{"figures"};
        output.protect(shown.faces);
        output.check_folder(to_path(folder), UsualReport::file_names());
        const UsualReport usual(shown, *finder, job);
        usual.write_folder(to_path(folder), output, job);
        return (QStringList{tr("Figures written to %1").arg(folder)} + usual.notes()).join("  ·  ");
      },
      [this](const QString& outcome) { emit announced(outcome); });
}

void FiguresPage::add_usual_figures() {
  gathering_.start(
      tr("Preparing the figures"),
      [shown = project(), source = cache_.source, finder = document().finder()](const Job& job) {
        return UsualReport(shown, *finder, job)
            .report(source ? shell_command(*source, shown, {}, Paths::ForSharing) : QString());
      },
      [this](const Report& usual) { extend_report(this, usual.items); });
}

}  // namespace eigenface::ui
