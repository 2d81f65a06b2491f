#include "core/base/files.h"

#include "tests/support/errors.h"
#include "tests/support/scratch_folder.h"

namespace eigenface {

TEST(Files, WritingReplacesTheFileAndLeavesNoDraft) {
  const test::ScratchFolder folder;
  write_file(folder.write("a", "old"), std::string("n\0w", 3));
  EXPECT_EQ(read_file(folder / "a"), std::string("n\0w", 3));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, FailuresNameTheFile) {
  const test::ScratchFolder folder;
  EXPECT_THAT([&] { read_file(folder / "gone"); }, test::refuses(ErrorKind::NotFound, "gone"));
  EXPECT_THAT([&] { write_file(folder / "no/x", ""); }, test::refuses(ErrorKind::Storage, "no/x"));
}

}  // namespace eigenface
