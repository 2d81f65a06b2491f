#include "ui/pages/enrol/shots.h"

#include <QDir>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/images/align.h"
#include "core/images/codec.h"
#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

QStringList files_among(const QStringList& paths) {
  QStringList files;
  for (const QString& path : paths) {
    if (!QFileInfo(path).isDir()) {
      files << path;
      continue;
    }
    for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files)) files << file.filePath();
  }
  return files;
}

}  // namespace

GreyImage Shot::thumbnail() const {
  constexpr Size kSize{120, 144};
  if (faces.empty()) return *picture;
  // Wider than the model's view, since people know a face by its outline too.
  const Eyes eyes{{40, 64}, {80, 64}};
  return align(*picture, eyes_of(faces[chosen]), eyes, kSize);
}

Shot ShotMaker::make(std::string name, std::shared_ptr<const GreyImage> picture) const {
  Shot shot{std::move(name), std::move(picture)};
  if (!recognizer || recognizer->model().recipe.crop == Crop::Face) {
    shot.faces = finder->find(*shot.picture);
    return shot;
  }
  for (const Recognition& face : recognizer->recognize(*shot.picture)) {
    if (face.location) shot.faces.push_back(*face.location);
  }
  shot.is_cropped = shot.faces.empty();
  return shot;
}

ShotMaker::Batch ShotMaker::read(const QStringList& paths, const Job& job) const {
  const QStringList files = files_among(paths);
  Batch batch;
  for (qsizetype i = 0; i < files.size(); ++i) {
    job.report(Message::tr("Finding faces"), static_cast<double>(i) / files.size());
    const std::filesystem::path file = to_path(files[i]);
    try {
      batch.shots.push_back(
          make(file.filename(), make_face_image({}, {}, read_image(file)).original));
    } catch (const Error& error) {
      batch.failures << explained(error);
    }
  }
  return batch;
}

std::vector<FaceImage> images_of(const std::vector<Shot>& shots, const std::string& person) {
  std::vector<FaceImage> images;
  for (const Shot& shot : shots) {
    if (!shot.is_usable()) continue;
    images.push_back(
        {shot.name.empty() ? "" : safe_file_name(person) + '/' + shot.name, person, shot.picture});
    if (!shot.faces.empty()) images.back().location = shot.faces[shot.chosen];
  }
  return images;
}

}  // namespace eigenface::ui
