#include "app/window/write_figures.h"

#include <iostream>
#include <map>

#include "core/base/error.h"
#include "core/output/paths.h"
#include "core/project/split.h"
#include "core/sources/import.h"
#include "ui/document/text.h"
#include "ui/figures/figure_maker.h"
#include "ui/figures/figure_source.h"
#include "ui/figures/scores/evaluation_words.h"
#include "ui/report/report_file.h"
#include "ui/report/usual_report.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface {
namespace {

/// Does what one command line asks for. Nothing is written if any of its outputs is refused.
class FigureCommand {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::FigureCommand)

 public:
  explicit FigureCommand(const WindowArguments& given)
      : given_(given),
        job_{.threads = given.threads},
        source_{absolute_source(given.request.source), given.request.reading, given.request.recipe,
                given.request.names_preset, absolute_source(given.request.test_source)},
        output_{"figures", given.force, {source_.source, source_.test_source}, true} {}

  void run() {
    if (!given_.spec.kind.isEmpty()) given_.spec.check();
    for (const QString& path : given_.spec.pictures()) output_.inputs.push_back(ui::to_path(path));
    check_outputs();
    const Project project = open();
    if (!given_.web_page.path.empty()) return write_web_page(given_, project, job_);
    output_.protect(project.faces);
    check_outputs();
    const QString command = shell_command(source_, project, given_.spec, ui::Paths::ForSharing);
    if (given_.spec.kind.isEmpty()) return write_usual(project, command);
    write_one(project, command);
  }

 private:
  static std::string ending_of(const std::string& file) {
    return required_ending(file, {".png", ".pdf", ".svg", ".csv", ".html"});
  }

  /// The window's export and both flags may each go on with the others' report.
  Output report_output() const { return {"report", output_.force, output_.inputs, true}; }

  void check_outputs() const {
    if (!given_.figures_folder.empty())
      output_.check_folder(given_.figures_folder, ui::UsualReport::file_names());
    if (!given_.report.empty()) report_output().check(given_.report, {".html", ".htm"});
    for (const std::string& file : given_.outputs)
      (ending_of(file) == ".html" ? report_output() : output_).check(file);
  }

  Project open() const {
    Project project = open_requested(source_, job_);
    const bool can_be_tested = !project.imported && !ui::EvaluationWords::obstacle(project.faces);
    const bool tests = given_.spec.tests() && given_.web_page.path.empty();
    if (!given_.protocol.rule && !has_split(project) && !(tests && can_be_tested)) return project;
    const Protocol protocol =
        given_.protocol.applied_to(has_split(project) ? protocol_of(project) : Protocol());
    project = with_protocol(std::move(project), protocol);
    if (can_be_tested) make_splits(project.faces, protocol);
    return project;
  }

  void add_to_report(const std::string& file, const QString& key, const Report& part) const {
    report_output().update(file, [&](const std::string& before) {
      return ui::ReportFile::html_with(before, key, part);
    });
  }

  static void say(const QString& sentence, const std::string& file) {
    std::cout << sentence.arg(QString::fromStdString(file)).toStdString() << '\n';
  }

  void write_usual(const Project& project, const QString& command) const {
    const ui::UsualReport usual(project, finder_, job_);
    for (const QString& note : usual.notes()) std::cerr << note.toStdString() << '\n';
    if (!given_.figures_folder.empty()) {
      usual.write_folder(given_.figures_folder, output_, job_);
      say(tr("Figures written to %1"), given_.figures_folder);
    }
    if (given_.report.empty()) return;
    add_to_report(given_.report, "usual", usual.report(command));
    say(tr("Report written to %1"), given_.report);
  }

  void write_one(const Project& project, const QString& command) const {
    ui::MadeFigure made = ui::make_figure(project, given_.spec, finder_, job_);
    made.figure.command = command;
    for (const QString& note : made.notes) std::cerr << note.toStdString() << '\n';
    std::map<std::string, std::string> contents;
    for (const std::string& file : given_.outputs) {
      if (ending_of(file) != ".html") contents[file] = encode_figure(made.figure, file);
    }
    for (const std::string& file : given_.outputs) {
      if (contents.contains(file)) {
        output_.write(file, contents[file]);
        say(tr("Figure written to %1"), file);
      } else {
        add_to_report(file, command,
                      {tr("Eigenfaces").toStdString(), {}, {to_report_item(made.figure)}});
        say(tr("Figure added to %1"), file);
      }
    }
  }

  const WindowArguments& given_;
  const Job job_;
  const FaceFinder finder_;
  const SourceRequest source_;
  Output output_;
};

}  // namespace

int write_figures(const WindowArguments& arguments) try {
  ui::apply_theme({ui::Scheme::Light});
  FigureCommand(arguments).run();
  return std::cout.flush() ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << ui::explained(failure).toStdString() << '\n';
  const auto* error = dynamic_cast<const Error*>(&failure);
  return error && error->kind() == ErrorKind::BadOption ? 2 : 1;
}

}  // namespace eigenface
