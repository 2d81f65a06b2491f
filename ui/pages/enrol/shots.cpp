#include "ui/pages/enrol/shots.h"

#include <QDir>
#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/images/align.h"
#include "core/images/codec.h"
#include "core/live/cutout.h"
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

FaceImage kept_of(const Shot& shot, const FaceSet& enrolled) {
  if (shot.faces.empty()) return {{}, {}, shot.picture};
  // A picture that the project holds whole stays whole, so that it is noticed as a duplicate.
  const auto is_same = [&](const FaceImage& image) { return *image.original == *shot.picture; };
  if (std::ranges::any_of(enrolled.images, is_same)) {
    return {{}, {}, shot.picture, shot.faces[shot.chosen]};
  }
  return cut_out(*shot.picture, shot.faces, shot.chosen);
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

std::vector<FaceImage> images_of(const std::vector<Shot>& shots, const std::string& person,
                                 const FaceSet& enrolled) {
  auto number = std::ranges::count(enrolled.images, person, &FaceImage::person);
  std::vector<FaceImage> images;
  for (const Shot& shot : shots) {
    if (!shot.is_usable()) continue;
    ++number;
    images.push_back(kept_of(shot, enrolled));
    images.back().name = safe_file_name(person) + '/' +
                         (shot.name.empty() ? std::to_string(number) + ".png" : shot.name);
  }
  return images;
}

}  // namespace eigenface::ui
