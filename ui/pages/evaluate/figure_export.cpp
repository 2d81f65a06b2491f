#include "ui/pages/evaluate/figure_export.h"

#include "ui/document/text.h"
#include "ui/report/figure_writer.h"
#include "ui/report/study_figures.h"

namespace eigenface::ui {

void FigureExport::start(const EvaluationSetup& setup, const RecipeOptions& options,
                         const std::vector<Overlay>& compared, const Destinations& destinations) {
  const auto prepare = [=, opened = document_.project(),
                        further = StudyFigures::comparing(compared),
                        finder = document_.finder()](const Job& job) {
    Project project = opened;
    project.faces = setup.all_faces(job);
    project.options = options;
    std::optional<StudyRequest> request;
    if (!destinations.report.empty())
      request = request_for(project, setup.protocol, setup.test_source, job);
    const StudyRequest from_project{"faces.eflab", {}, options, setup.protocol, setup.test_source};
    auto writer = std::make_shared<FigureWriter>(project, request.value_or(from_project),
                                                 destinations, *finder, job, further);
    if (!request) {
      writer->set_advice(
          tr("These faces are no longer those of their source, so first save the "
             "project as faces.eflab."));
    }
    return writer;
  };
  task_.start(tr("Preparing the figures"), prepare,
              [this](const auto& writer) { write_next(writer); });
}

/// Plots can be drawn only on this thread, so the window gets a turn between any two.
void FigureExport::write_next(const std::shared_ptr<FigureWriter>& writer) {
  try {
    writer->write_next();
  } catch (const std::exception& failure) {
    return emit document_.tasks().failed(explained(failure));
  }
  if (writer->is_done()) return emit finished((writer->outcome() + writer->notes()).join("  ·  "));
  task_.start(
      tr("Drawing the figures (%1)").arg(percent(writer->progress(), 0)),
      [](const Job&) { return true; }, [this, writer](bool) { write_next(writer); });
}

}  // namespace eigenface::ui
