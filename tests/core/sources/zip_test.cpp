#include <zip.h>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "tests/core/sources/sets.h"

namespace eigenface::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Zip : public testing::Test {
 protected:
  /// The bytes of a zip that holds the same picture under each name.
  std::string packed(const Names& names, int method = ZIP_CM_DEFLATE,
                     const char* password = nullptr) const {
    zip_t* zip = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const std::string& name : names) {
      zip_source_t* content = zip_source_buffer(zip, kTinyPicture.data(), kTinyPicture.size(), 0);
      const zip_int64_t index = zip_file_add(zip, name.c_str(), content, 0);
      zip_set_file_compression(zip, index, method, 0);
      if (password) zip_file_set_encryption(zip, index, ZIP_EM_AES_128, password);
    }
    zip_close(zip);
    return read_file(path);
  }

  std::string saved(const std::string& bytes) const { return folder.write("faces.zip", bytes); }
  FaceSet load(const Names& names) const { return load_faces(saved(packed(names))); }

  /// Writes `size` over the unpacked size that the zip's directory gives for every entry.
  static std::string with_stated_size(std::string bytes, const std::string& size) {
    for (auto at = bytes.find("PK\1\2"); at != std::string::npos;
         at = bytes.find("PK\1\2", at + 1)) {
      bytes.replace(at + 24, 4, size);
    }
    return bytes;
  }

  const ScratchFolder folder;
  const std::filesystem::path path = folder / "faces.zip";
};

TEST_F(Zip, FromMacOsLoadsLikeItsFolder) {
  const FaceSet faces = load(
      {"set/", "set/b/1.pgm", "set/.DS_Store", "set/Zoe\u0308/1.pgm", "__MACOSX/set/b/._1.pgm"});
  EXPECT_THAT(labelled(faces), ElementsAre("set/Zoë/1.pgm=Zoë", "set/b/1.pgm=b"));
  EXPECT_THAT(faces.images[0].original->pixels, ElementsAre(10, 20));
  EXPECT_THAT(faces.skipped, IsEmpty());
  EXPECT_THAT(faces.notes, IsEmpty());
}

TEST_F(Zip, OfAnUnlabelledFolderIsUnlabelled) {
  EXPECT_THAT(labelled(load({"set/IMG_1", "set/IMG_2"})), ElementsAre("set/IMG_1=", "set/IMG_2="));
}

TEST_F(Zip, PathsMayBeWrittenInOtherWays) {
  EXPECT_THAT(labelled(load({"a\\1", "./b/1", "/c//1"})), ElementsAre("a/1=a", "b/1=b", "c/1=c"));
}

TEST_F(Zip, IsNeverWrittenOut) {
  EXPECT_THAT(labelled(load({"../x", "a/1"})), ElementsAre("../x=..", "a/1=a"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Zip, NamesInOldEncodingsBecomeDistinctText) {
  const FaceSet faces = load({"Zo\x89/1", "\xCD\xBC/1", "\xC6\xAC\xC6/1", "\xD5\xC5/1"});
  EXPECT_EQ(people_of(faces).size(), 4U);
  EXPECT_EQ(faces.images[0].person, "Zoë");
  EXPECT_THAT(joined(faces.notes), HasSubstr("not in Unicode"));
}

TEST_F(Zip, ADamagedEntryIsSkipped) {
  std::string bytes = packed({"a/1", "b/1"}, ZIP_CM_STORE);
  bytes.replace(bytes.find("10 20"), 2, "11");
  EXPECT_THAT(skipped(load_faces(saved(bytes))),
              ElementsAre("a/1: Its part of the zip is damaged (CRC error)."));
}

TEST_F(Zip, ThatCannotBeReadSaysWhy) {
  const std::string bytes = packed({"a/1", "b/1"});
  EXPECT_THAT(loading(saved(bytes.substr(0, bytes.size() / 2))),
              refuses(ErrorKind::Damaged, "cut short"));
  EXPECT_THAT(loading(saved(with_stated_size(bytes, "\5\0\0\0"s))),
              refuses(ErrorKind::TooFewImages, "not of the size that the zip states"));
  EXPECT_THAT(loading(saved(packed({"a/1"}, ZIP_CM_STORE, "word"))),
              refuses(ErrorKind::TooFewImages, "password"));
}

TEST_F(Zip, PastALimitIsRefusedByWhatItStates) {
  const std::string four_gibibytes = "\xF0\xFF\xFF\xFF";
  EXPECT_THAT(loading(saved(with_stated_size(packed({"1"}), four_gibibytes))),
              refuses(ErrorKind::TooFewImages, "larger than 1024 MiB"));
  EXPECT_THAT(loading(saved(with_stated_size(packed({"1", "2", "3", "4", "5", "6", "7", "8", "9"}),
                                             four_gibibytes))),
              refuses(ErrorKind::TooLarge, "more than 32 GiB"));

  const std::string ending_of_a_million_entries =
      "PK\6\6" + std::string(28, '\0') + "\x40\x42\x0F" + std::string(21, '\0') + "PK\6\7";
  EXPECT_THAT(loading(saved("PK\3\4" + ending_of_a_million_entries)),
              refuses(ErrorKind::TooLarge, "500000 entries"));

  std::string deep;
  for (int i = 0; i <= limits::kFolderDepth; ++i) deep += "d/";
  EXPECT_THAT(loading(saved(packed({deep + "1"}))), refuses(ErrorKind::TooLarge, "32 deep"));
}

}  // namespace
}  // namespace eigenface::test
