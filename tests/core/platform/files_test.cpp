// Like the code that they test, these files need no other part of the product, so that
// .ci/systems can build them for Windows.

#include <gtest/gtest.h>

#include <fstream>
#include <optional>

#include "core/base/platform/file_system.h"
#include "core/base/platform/open_file.h"
#include "tests/support/scratch_folder.h"

namespace eigenface {
namespace {

using enum OpenFile::Mode;

std::string word_in(const std::filesystem::path& file) {
  std::string word;
  std::ifstream(file) >> word;
  return word;
}

TEST(OpenFile, IsCreatedOnlyOnce) {
  const test::ScratchFolder folder;
  std::error_code failure;
  const OpenFile absent(folder / "draft", Existing, failure);
  EXPECT_EQ(failure, std::errc::no_such_file_or_directory);
  const OpenFile first(folder / "draft", NewAndPrivate, failure);
  EXPECT_FALSE(failure);
  const OpenFile second(folder / "draft", NewAndPrivate, failure);
  EXPECT_EQ(failure, std::errc::file_exists);
}

TEST(OpenFile, HasOneHolderUntilItIsClosed) {
  const test::ScratchFolder folder;
  std::error_code failure;
  std::optional<OpenFile> first(std::in_place, folder / "draft", NewAndPrivate, failure);
  const OpenFile second(folder / "draft", Existing, failure);
  EXPECT_TRUE(first->try_to_lock());
  EXPECT_FALSE(second.try_to_lock());
  first.reset();
  EXPECT_TRUE(second.try_to_lock());
}

TEST(OpenFile, IsWrittenAndTakesAnothersPlaceWhileLocked) {
  const test::ScratchFolder folder;
  const std::filesystem::path project = folder.write(u8"张伟 é.eflab", "old");
  std::error_code failure;
  {
    const OpenFile draft(folder / "draft", NewAndPrivate, failure);
    ASSERT_TRUE(draft.try_to_lock());
    folder.write("draft", "new");
    EXPECT_FALSE(draft.flush());
    EXPECT_TRUE(draft.is_at(folder / "draft"));
    EXPECT_FALSE(draft.is_at(project));

    EXPECT_FALSE(replace_file(folder / "draft", project));
    EXPECT_FALSE(draft.is_at(folder.write("draft", "another's")));
  }
  EXPECT_EQ(word_in(project), "new");
}

TEST(FileSystem, AFailedReplacementLeavesTheFile) {
  const test::ScratchFolder folder;
  EXPECT_EQ(replace_file(folder / "gone", folder.write("project", "old")),
            std::errc::no_such_file_or_directory);
  EXPECT_EQ(word_in(folder / "project"), "old");
}

TEST(FileSystem, SaysWhyAFileCannotBeUsed) {
  const test::ScratchFolder folder;
  EXPECT_FALSE(write_refusal(folder.write("here", "")));
  EXPECT_FALSE(write_refusal(folder.path()));
  EXPECT_EQ(write_refusal(folder / "gone"), std::errc::no_such_file_or_directory);
}

TEST(FileSystem, PrivateFoldersAreNewAndEmpty) {
  const test::ScratchFolder first;
  const test::ScratchFolder second;
  EXPECT_NE(first.path(), second.path());
  EXPECT_TRUE(std::filesystem::is_empty(first.path()));
}

TEST(FileSystem, HasAFolderForData) { EXPECT_TRUE(application_data_folder().is_absolute()); }

}  // namespace
}  // namespace eigenface
