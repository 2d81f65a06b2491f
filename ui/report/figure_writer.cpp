#include "ui/report/figure_writer.h"

#include "core/base/files.h"
#include "core/project/exchange/output.h"
#include "ui/document/text.h"
#include "ui/report/study_figures.h"

namespace eigenface::ui {

FigureWriter::FigureWriter(const Project& project, const StudyRequest& request,
                           Destinations destinations, const FaceFinder& finder, const Job& job,
                           const std::vector<Figure>& further)
    : study_(project, request.protocol, finder, job),
      figures_(StudyFigures::of(study_)),
      destinations_(std::move(destinations)),
      command_(shell_command(request)) {
  figures_.insert(figures_.end(), further.begin(), further.end());
  destinations_.check(figures_, {request.source, request.test_source, project.faces.source},
                      project.faces);
}

void FigureWriter::write_next() {
  const Figure& figure = figures_.at(written_++);
  if (!destinations_.folder.empty()) create_folder(destinations_.folder);
  for (const std::filesystem::path& file : destinations_.files_of(figure))
    save_figure(figure, file);
  if (destinations_.report.empty()) return;
  report_.add(figure);
  if (!is_done()) return;
  const std::filesystem::path report = link_target(destinations_.report);
  create_folder(report.parent_path());
  write_file(report, report_.html(study_, command_, advice_));
}

QStringList FigureWriter::outcome() const {
  QStringList sentences;
  if (!destinations_.folder.empty()) {
    sentences << tr("Figures written to %1").arg(to_qstring(destinations_.folder));
  }
  if (!destinations_.report.empty())
    sentences << tr("Report written to %1").arg(to_qstring(destinations_.report));
  return sentences;
}

}  // namespace eigenface::ui
