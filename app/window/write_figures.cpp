#include "app/window/write_figures.h"

#include <csignal>
#include <iostream>

#include "core/base/error.h"
#include "core/sources/absolute_source.h"
#include "ui/document/text.h"
#include "ui/report/figure_writer.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface {

int write_figures(const WindowArguments& arguments) try {
  std::signal(SIGXFSZ, SIG_IGN);  // A file-size limit is then an error like a full disk.
  ui::apply_theme({ui::Scheme::Light});
  const Job job{.threads = arguments.threads};
  const ui::StudyRequest request{absolute_source(arguments.source), arguments.source_options,
                                 arguments.recipe, arguments.protocol,
                                 absolute_source(arguments.test_source)};
  ui::FigureWriter writer(ui::open_request(request, job), request,
                          {arguments.figures_folder, arguments.report}, FaceFinder(), job);
  for (const QString& note : writer.notes()) std::cerr << note.toStdString() << '\n';
  while (!writer.is_done()) writer.write_next();
  for (const QString& sentence : writer.outcome()) std::cout << sentence.toStdString() << '\n';
  return std::cout.flush() ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << ui::explained(failure).toStdString() << '\n';
  const auto* error = dynamic_cast<const Error*>(&failure);
  return error && error->kind() == ErrorKind::BadOption ? 2 : 1;
}

}  // namespace eigenface
