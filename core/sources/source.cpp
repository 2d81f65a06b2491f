#include "core/sources/source.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/images/codec.h"
#include "core/sources/generator.h"

namespace eigenface {

FaceSet load_faces(const std::string& source, const SourceOptions&, const Job& job) {
  if (source == "builtin") return generate_faces({}, job);
  if (!std::filesystem::is_directory(source)) {
    throw Error(ErrorKind::NotFound, source, Message::tr("There is no such folder."));
  }
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source)) {
    if (entry.is_regular_file()) names.push_back(entry.path().lexically_relative(source));
  }
  std::ranges::sort(names, natural_less);
  FaceSet faces;
  faces.source = source;
  for (const std::string& name : names) {
    job.throw_if_stopped();
    try {
      faces.images.push_back(make_face_image(name,
                                             std::filesystem::path(name).parent_path().filename(),
                                             read_image(std::filesystem::path(source) / name)));
    } catch (const Error& error) {
      faces.skipped.push_back({name, error.cause()});
    }
  }
  if (faces.images.empty()) {
    throw Error(ErrorKind::TooFewImages, source, Message::tr("It holds no usable picture."));
  }
  return faces;
}

}  // namespace eigenface
