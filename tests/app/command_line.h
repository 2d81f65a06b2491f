#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "core/exchange/face_folder.h"
#include "tests/app/process.h"
#include "tests/support/test_data.h"

namespace eigenface::test {

using nlohmann::json;
using testing::HasSubstr;

/// Runs `eigenface` in a fresh folder.
class InFolder {
 protected:
  Process start(Words arguments, const std::string& terminal = {}) const {
    arguments.insert(arguments.begin(), EIGENFACE_PROGRAM);
    return {arguments, folder.path(), terminal};
  }

  Ended run(const Words& arguments) const { return start(arguments).wait(); }

  json run_json(Words arguments, int code = 0) const {
    arguments.push_back("--json");
    const Ended ended = run(arguments);
    EXPECT_EQ(ended.code, code) << ended.err;
    return json::parse(ended.out);
  }

  void expect_failure(const Words& arguments, int code, const std::string& words) const {
    const Ended ended = run(arguments);
    EXPECT_EQ(ended.code, code) << testing::PrintToString(arguments);
    EXPECT_THAT(ended.err, HasSubstr(words));
    EXPECT_EQ(ended.out, "");
  }

  const ScratchFolder folder;
};

/// With six people's four images each in `faces/`.
class CommandLine : public testing::Test, protected InFolder {
 protected:
  json train(Words recipe = {}) const {
    recipe.insert(recipe.begin(), {"train", "faces", "-o", "p.eflab"});
    return run_json(recipe);
  }

  const FaceSet& faces = copy_of_faces();
  const std::string picture = "faces/person01/01.png";

 private:
  /// They are drawn and flushed to the disk only once.
  const FaceSet& copy_of_faces() const {
    static const ScratchFolder original;
    static const FaceSet drawn =
        generate_face_folder(original / "faces", {.people = 6, .images = 4, .size = {24, 28}});
    std::filesystem::copy(original / "faces", folder / "faces",
                          std::filesystem::copy_options::recursive);
    return drawn;
  }
};

class CommandLineOnRealData : public WithTestData, protected InFolder {};

}  // namespace eigenface::test
