#pragma once

// Face sets of tiny pictures, and ways to read a loaded set as text.

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "core/sources/source.h"
#include "tests/support/errors.h"
#include "tests/support/scratch_folder.h"

namespace eigenface::test {

using Names = std::vector<std::string>;

inline constexpr std::string_view kTinyPicture = "P2 2 1 255 10 20\n";

inline void write_pictures(const ScratchFolder& folder, const Names& names) {
  for (const std::string& name : names) folder.write(name, kTinyPicture);
}

/// "name=person" for each image.
inline Names labelled(const FaceSet& faces) {
  Names names;
  for (const FaceImage& image : faces.images) names.push_back(image.name + "=" + image.person);
  return names;
}

/// "path: reason" for each skipped file.
inline Names skipped(const FaceSet& faces) {
  Names lines;
  for (const SkippedFile& file : faces.skipped)
    lines.push_back(file.path + ": " + file.reason.text());
  return lines;
}

inline std::string joined(const std::vector<Message>& notes) {
  std::string text;
  for (const Message& note : notes) text += note.text() + "\n";
  return text;
}

class Folder : public testing::Test {
 protected:
  FaceSet load(const Names& pictures, const SourceOptions& options = {}) const {
    write_pictures(folder, pictures);
    return load_faces(folder.path(), options);
  }

  const ScratchFolder folder;
};

inline auto loading(const std::string& source, const SourceOptions& options = {}) {
  return [=] { load_faces(source, options); };
}

}  // namespace eigenface::test
