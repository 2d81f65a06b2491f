#include "ui/report/destinations.h"

#include <QFile>

#include "core/base/error.h"
#include "core/project/exchange/output.h"
#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

namespace fs = std::filesystem;

void refuse_unless_it_starts(const fs::path& path, const QByteArray& signature) {
  std::error_code unreachable;
  if (!fs::exists(path, unreachable) || is_empty_file(path)) return;
  QFile file(to_qstring(path));
  if (fs::is_regular_file(path, unreachable) && file.open(QIODevice::ReadOnly) &&
      file.read(signature.size()).toLower() == signature) {
    return;
  }
  throw Error(ErrorKind::Unsupported, path,
              Message::tr("Something of another kind is there, so it is not replaced."),
              Message::tr("Choose another name for the output."));
}

void refuse_folder_in_source(const fs::path& folder, const fs::path& source) {
  std::error_code absent;
  fs::path above = fs::weakly_canonical(link_target(folder), absent);
  for (; above.has_relative_path(); above = above.parent_path()) {
    if (!fs::equivalent(above, source, absent) || !fs::is_directory(source, absent)) continue;
    throw Error(ErrorKind::Unsupported, folder,
                Message::tr("It is inside the source, where the figures would be taken for faces."),
                Message::tr("Choose a folder outside it."));
  }
}

}  // namespace

std::vector<fs::path> Destinations::files_of(const Figure& figure) const {
  if (folder.empty()) return {};
  std::vector files{folder / to_path(figure.name + ".png"), folder / to_path(figure.name + ".pdf")};
  if (figure.numbers) files.push_back(folder / to_path(figure.name + ".csv"));
  return files;
}

void Destinations::check(const std::vector<Figure>& figures,
                         const std::vector<std::string>& sources, const FaceSet& faces) const {
  std::error_code absent;
  std::vector<fs::path> inputs;
  for (const fs::path source : sources) {
    if (source.empty() || source == "builtin" || source == "att") continue;
    if (!folder.empty()) refuse_folder_in_source(folder, source);
    inputs.push_back(source);
    const fs::path base = fs::is_directory(source, absent) ? source : source.parent_path();
    for (const FaceImage& image : faces.images) inputs.push_back(base / image.name);
  }
  for (const Figure& figure : figures) {
    for (const fs::path& file : files_of(figure)) {
      if (!fs::exists(file, absent)) continue;
      refuse_input_as_output(file, inputs);
      if (file.extension() == ".pdf") {
        refuse_unless_it_starts(file, "%pdf");
      } else {
        refuse_other_kind(file, file.extension() == ".png" ? OutputKind::Png : OutputKind::Csv);
      }
    }
  }
  if (report.empty()) return;
  refuse_input_as_output(report, inputs);
  refuse_unless_it_starts(report, "<!doctype html");
}

}  // namespace eigenface::ui
