#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/output/record.h"
#include "tests/core/sources/archives.h"
#include "tests/core/sources/sets.h"

#include <fstream>

namespace eigenface::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Zip : public testing::Test {
 protected:
  /// The bytes of an archive that holds the same picture under each name.
  static std::string pictures(const Names& names, const Packing& packing = {}) {
    Members members;
    for (const std::string& name : names) members.emplace_back(name, kTinyPicture);
    return packed(members, packing);
  }

  std::string saved(const std::string& bytes) const { return folder.write("faces.zip", bytes); }
  FaceSet load(const Names& names) const { return load_faces(saved(pictures(names))); }

  /// Writes `size` over the unpacked size that the zip gives for every entry.
  static std::string with_stated_size(std::string bytes, const std::string& size) {
    for (const auto& [mark, offset] : {std::pair("PK\1\2", 24), std::pair("PK\3\4", 22)}) {
      for (auto at = bytes.find(mark); at != std::string::npos; at = bytes.find(mark, at + 1)) {
        bytes.replace(at + offset, 4, size);
      }
    }
    return bytes;
  }

  const ScratchFolder folder;
};

TEST_F(Zip, FromMacOsLoadsLikeItsFolder) {
  const FaceSet faces = load(
      {"set/", "set/b/1.pgm", "set/.DS_Store", "set/Zoe\u0308/1.pgm", "__MACOSX/set/b/._1.pgm"});
  EXPECT_THAT(labelled(faces), ElementsAre("set/Zoë/1.pgm=Zoë", "set/b/1.pgm=b"));
  EXPECT_THAT(faces.images[0].original->pixels, ElementsAre(10, 20));
  EXPECT_THAT(faces.skipped, IsEmpty());
  EXPECT_THAT(faces.notes, IsEmpty());
}

TEST_F(Zip, PassesOverOurExportsAsItsFolderDoes) {
  const std::string picture(kTinyPicture);
  const auto record = [&](const std::string& command) {
    OutputRecord written(folder / "out");
    for (const char* name : {"mean.png", "changed.png"}) {
      folder.write("out/"s + name, picture);
      written.add(name, command, Checksum::of(picture));
    }
    written.save();
    return std::pair("out/"s + OutputRecord::kFileName,
                     read_file(folder / "out" / OutputRecord::kFileName));
  };
  const auto load_with = [&](Members members, const std::string& command) {
    members.insert(members.end(), {{"out/mean.png", picture}, record(command)});
    return load_faces(saved(packed(members)));
  };
  const FaceSet faces = load_with({{"a/1", picture}, {"out/changed.png", picture + ' '}}, "export");
  EXPECT_THAT(labelled(faces), ElementsAre("a/1=a", "out/changed.png=out"));
  EXPECT_THAT(joined(faces.notes), HasSubstr("exported into this folder are left out: 1"));
  EXPECT_EQ(load_with({{"a/1", picture}}, kGenerator).size(), 2);
  EXPECT_EQ(load_with({}, "export").size(), 1);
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

TEST_F(Zip, NamesInANamedEncodingReadRightlyAndKeepTheirPeopleWithout) {
  // The first folder's name happens to be valid UTF-8, and one of its files' names is not.
  const std::string zip = saved(pictures({"\xCD\xBC/1", "\xCD\xBC/\xD5\xC5", "\xD5\xC5/1"}));
  EXPECT_THAT(labelled(load_faces(zip, {.encoding = "gbk"})),
              ElementsAre("图/1=图", "图/张=图", "张/1=张"));
  EXPECT_EQ(people_of(load_faces(zip)).size(), 2U);
  EXPECT_THAT(loading(zip, {.encoding = "klingon"}), refuses(ErrorKind::BadOption, "klingon"));
  EXPECT_THAT(loading(saved(pictures({"\x81/1"})), {.encoding = "gbk"}),
              refuses(ErrorKind::Unsupported, "--encoding"));
}

TEST_F(Zip, OtherArchivesLoadAlikeAndAreDamagedIfCutShort) {
  for (const char* ending : {".tar", ".tar.gz", ".tar.bz2", ".tar.xz", ".7z"}) {
    const std::string name = "faces"s + ending;
    const std::string bytes = pictures({"./w/b/1", "./w/图/1", "./w/a/1"}, {ending});
    EXPECT_THAT(labelled(load_faces(folder.write(name, bytes))),
                ElementsAre("w/a/1=a", "w/b/1=b", "w/图/1=图"))
        << ending;
    EXPECT_THAT(loading(folder.write(name, bytes.substr(0, bytes.size() * 3 / 10))),
                refuses(ErrorKind::Damaged, "cut short"))
        << ending;
  }
}

TEST_F(Zip, AGzipThatFailsItsChecksumIsDamaged) {
  std::string bytes = pictures({"a/1", "b/1"}, {".tar.gz"});
  bytes[bytes.find_last_not_of('\0') - 4] ^= 1;
  EXPECT_THAT(loading(folder.write("faces.tar.gz", bytes)), refuses(ErrorKind::Damaged, "damaged"));
}

TEST_F(Zip, OnePartOfSeveralSaysSo) {
  const std::string bytes = pictures({"a/1", "b/1"}, {".7z"});
  for (const std::string& path :
       Names{folder.write("f.7z.001", bytes.substr(0, 60)),
             folder.write("f.7z.002", bytes.substr(60)), folder.write("f.part1.rar", "Rar!")}) {
    EXPECT_THAT(loading(path), refuses(ErrorKind::Unsupported, "split into several files"));
  }
}

TEST_F(Zip, WithinAZipOpensUpToTheLimit) {
  std::string bytes = pictures({"a/1", "b/1"});
  for (int depth = 1; depth < limits::kArchiveDepth; ++depth)
    bytes = packed({{"../../inner.zip", bytes}});
  EXPECT_THAT(people_of(load_faces(saved(bytes))), ElementsAre("a", "b"));
  EXPECT_THAT(loading(saved(packed({{"inner.zip", bytes}}))),
              refuses(ErrorKind::TooLarge, "faces.zip/inner.zip/../../inner.zip"));
}

TEST_F(Zip, ADamagedEntryIsSkipped) {
  std::string bytes = pictures({"a/1", "b/1"}, {.options = "zip:compression=store"});
  bytes.replace(bytes.find("10 20"), 2, "11");
  EXPECT_THAT(skipped(load_faces(saved(bytes))),
              ElementsAre(testing::StartsWith("a/1: Its part of the archive is damaged")));
}

TEST_F(Zip, ThatCannotBeReadSaysWhy) {
  const std::string bytes = pictures({"a/1", "b/1"});
  EXPECT_THAT(loading(saved(bytes.substr(0, bytes.size() / 2))),
              refuses(ErrorKind::Damaged, "cut short"));
  EXPECT_THAT(loading(saved(with_stated_size(bytes, "\5\0\0\0"s))),
              refuses(ErrorKind::TooFewImages, "damaged"));
  EXPECT_THAT(loading(saved(pictures({"a/1"}, {.options = "zip:encryption=zipcrypt"}))),
              refuses(ErrorKind::TooFewImages, "password"));
}

TEST_F(Zip, PastALimitIsRefusedByWhatItStates) {
  const std::string four_gibibytes = "\xF0\xFF\xFF\xFF";
  const std::string nine =
      with_stated_size(pictures({"1", "2", "3", "4", "5", "6", "7", "8", "9"}), four_gibibytes);
  EXPECT_THAT(loading(saved(nine)), refuses(ErrorKind::TooLarge, "100 times its size"));
  // Behind a hole, which takes no room on disk, so that the ratio is within its limit.
  const auto padded = [&](const std::string& bytes) {
    const std::string path = saved("");
    std::filesystem::resize_file(path, 400 * limits::kMebibyte);
    std::ofstream(path, std::ios::binary | std::ios::app) << bytes;
    return path;
  };
  EXPECT_THAT(loading(padded(nine)), refuses(ErrorKind::TooLarge, "more than 32 GiB"));
  // Longer than what is unpacked to tell whether it is a picture.
  const std::string picture = std::string(kTinyPicture) + std::string(500'000, ' ');
  EXPECT_THAT(loading(padded(with_stated_size(packed({{"1", picture}}), four_gibibytes))),
              refuses(ErrorKind::TooFewImages, "larger than 1024 MiB"));
  const std::string ending_of_a_million_entries =
      "PK\6\6" + std::string(28, '\0') + "\x40\x42\x0F" + std::string(21, '\0') + "PK\6\7";
  EXPECT_THAT(loading(saved("PK\3\4" + ending_of_a_million_entries)),
              refuses(ErrorKind::TooLarge, "500000 entries"));

  std::string deep;
  for (int i = 0; i <= limits::kFolderDepth; ++i) deep += "d/";
  EXPECT_THAT(loading(saved(pictures({deep + "1"}))), refuses(ErrorKind::TooLarge, "32 deep"));
}

}  // namespace
}  // namespace eigenface::test
