#pragma once

#include <QAction>
#include <QPlainTextEdit>
#include <memory>
#include <optional>

#include "ui/figures/figure_maker.h"
#include "ui/figures/figure_source.h"
#include "ui/pages/figures/figure_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/page.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

/// Makes one figure as it is asked for, with its command. Its second tab is the report.
class FiguresPage : public Page {
  Q_OBJECT

 public:
  explicit FiguresPage(Document& document);

  QList<QAction*> file_actions() override { return {export_all_}; }

 protected:
  void refresh(Changes changes) override;

 private:
  /// What the next figure can use again.
  struct Cache {
    bool source_was_sought = false;
    std::optional<SourceRequest> source{};
    std::shared_ptr<const FigureData> data{};
  };
  struct Shown {
    Cache cache;
    MadeFigure made;
    QImage image;
    QString command{};  ///< With whole paths, since it stays on this machine.
  };

  Card* make_preview_card();
  Card* make_command_card();
  /// The window's project, without the notes that it told of when the faces were opened.
  Project project() const;
  void compose();
  void show_figure(const Shown& shown);
  void show_failure(const QString& explanation);
  void set_ready(bool ready);
  void export_all();
  void add_usual_figures();

  FigureForm* form_ = new FigureForm(document());
  PictureView* preview_ = named("figure_preview", tr("Figure"), new PictureView);
  Banner* notes_ = named("figure_notes", new Banner);
  QPlainTextEdit* command_ =
      named("figure_command", tr("The command that makes it again"), new QPlainTextEdit);
  QAction* export_all_ = named("export_figures", new QAction(tr("Export all fi&gures…"), this));
  QPushButton* save_ = make_button("save_figure", tr("Save…"), "save");
  QPushButton* add_ = make_primary_button("add_to_report", tr("Add to report"), "report");
  QToolButton* copy_ = make_tool_button("copy_command", tr("Copy the command"), "copy");
  Cache cache_;
  Figure figure_;
  /// It waits long enough that a word that is being typed starts one figure, not many.
  Task composing_{document().tasks(), std::chrono::milliseconds(150)};
  Task exporting_{document().tasks()};
  Task gathering_{document().tasks()};
};

}  // namespace eigenface::ui
