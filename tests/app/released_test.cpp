// Release 1 wrote the project and the answers in released/. Never make them anew.

#include "core/base/files.h"
#include "core/project/project_file.h"
#include "tests/app/command_line.h"

namespace eigenface::test {
namespace {

/// Opening sets the match threshold anew, by today's rule.
bool follows_from_threshold(const std::string& path) {
  const bool is_name = path.ends_with("/person") && path.find("/neighbors/") == std::string::npos;
  return path.ends_with("/match") || path.starts_with("/expected_rates") ||
         (path.starts_with("/results/") && (is_name || path.ends_with("/verdict")));
}

class Release1 : public testing::Test, protected InFolder {
 protected:
  Release1() { std::filesystem::copy(EIGENFACE_RELEASED, folder.path()); }

  /// Every field that the release gave is still there, with its value.
  void expect_same_answer(const Words& command) const {
    expect_same_answer(command[0], run_json(command));
  }

  void expect_same_answer(const std::string& command, const json& now) const {
    const json released = json::parse(read_file(folder / (command + ".json"))).flatten();
    ASSERT_GT(released.size(), 3);
    for (const auto& [path, value] : released.items()) {
      const json::json_pointer field(path);
      ASSERT_TRUE(now.contains(field)) << path;
      if (follows_from_threshold(path)) continue;
      if (value.is_number()) {
        EXPECT_NEAR(now[field], value, 1e-3 * (1 + std::abs(value.get<double>()))) << path;
      } else if (!value.is_null() && !path.ends_with("explanation")) {
        EXPECT_EQ(now[field], value) << path;
      }
    }
  }
};

TEST_F(Release1, ItsProjectOfPhotosOpensWholeAndAnswersAsItDid) {
  expect_same_answer({"info", "friends.eflab"});
  expect_same_answer({"reconstruct", "friends.eflab", "known.png"});
  expect_same_answer({"evaluate", "friends.eflab", "--protocol", "loo", "--method", "fisherfaces"});
}

TEST_F(Release1, ItsProjectNoLongerNamesTheStrangerAndStillPicksTheFriend) {
  const json answer = run_json({"recognize", "friends.eflab", "known.png", "stranger.png"});
  expect_same_answer("recognize", answer);
  const json& faces = answer["results"];
  EXPECT_THAT((std::vector{faces[0]["person"], faces[0]["likely_person"]}),
              testing::Contains(json("Person 1")));
  EXPECT_EQ(faces[1]["verdict"], "unknown");
  EXPECT_TRUE(faces[1]["likely_person"].is_null());
}

TEST_F(Release1, ItsProjectCanBeRetrainedWithPatches) {
  const json trained =
      run_json({"train", "friends.eflab", "-o", "new.eflab", "--features", "patches"});
  EXPECT_EQ(trained["images"], 6);
  EXPECT_EQ(open_project(folder / "new.eflab").project.model->recipe.features, Features::Patches);
  EXPECT_EQ(
      run_json({"recognize", "new.eflab", "known.png"})["results"][0]["neighbors"][0]["person"],
      "Person 1");
}

}  // namespace
}  // namespace eigenface::test
