#include "core/exchange/face_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/files.h"
#include "core/images/codec.h"
#include "core/output/output.h"
#include "core/output/record.h"

namespace eigenface {
namespace {

/// Removes the unchanged pictures that an earlier run drew, but for `kept`, and then the person's
/// folder if nothing else is in it.
void remove_earlier_drawings(const std::filesystem::path& person,
                             const std::vector<std::string>& kept) {
  const OutputRecord record(person);
  bool removed = false;
  for (const std::string& name : record.names()) {
    if (std::ranges::count(kept, name) == 0 && record.writer_of(name).starts_with(kGenerator)) {
      std::error_code failure;
      removed |= std::filesystem::remove(person / name, failure);
      require_written(person / name, failure);
    }
  }
  if (!removed || !OutputRecord(person).names().empty()) return;
  std::error_code still_in_use;
  std::filesystem::remove(person / OutputRecord::kFileName, still_in_use);
  std::filesystem::remove(person, still_in_use);
}

}  // namespace

FaceSet generate_face_folder(const std::filesystem::path& folder, const GeneratorOptions& options,
                             const Job& job, bool force) {
  // Another seed or size draws other people, who must not mingle with these under their names.
  const Output output{fmt::format("{} {} {}", kGenerator, options.seed, to_string(options.size)),
                      force};
  output.check_folder(folder, {});
  FaceSet faces = generate_faces(options, job);
  std::map<std::string, std::vector<std::string>> names;
  for (const FaceImage& image : faces.images)
    names[image.person].push_back(std::filesystem::path(image.name).filename().string());
  for (const auto& [person, files] : names) output.check_folder(folder / person, files);

  const std::vector<std::vector<int>> people = images_by_person(faces);
  const auto write_person = [&](int p) {
    const std::string& person = faces.images[people[p][0]].person;
    std::vector<OutputFile> files;
    for (const int i : people[p])
      files.push_back({names.at(person)[files.size()], encode_png(*faces.images[i].original)});
    output.write_folder(folder / person, files, job.serial());
  };
  create_folder(folder);
  parallel_for(static_cast<int>(people.size()), job, write_person, Message::tr("Writing pictures"));
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
    if (!entry.is_symlink(unreadable))
      remove_earlier_drawings(entry.path(), names[entry.path().filename().string()]);
  }
  return faces;
}

}  // namespace eigenface
