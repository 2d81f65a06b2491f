#include <sys/stat.h>

#include <cstdlib>

#include "core/base/limits.h"
#include "core/sources/download.h"
#include "core/sources/listing/listing.h"
#include "tests/core/sources/sets.h"

namespace eigenface::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST_F(Folder, SubfoldersArePeopleInNaturalOrder) {
  const FaceSet faces = load({"s10/1.pgm", "s2/10.pgm", "s2/2.pgm"});
  EXPECT_THAT(labelled(faces), ElementsAre("s2/2.pgm=s2", "s2/10.pgm=s2", "s10/1.pgm=s10"));
  EXPECT_THAT(faces.images[0].original->pixels, ElementsAre(10, 20));
  EXPECT_EQ(faces.source, folder.path());
  EXPECT_THAT(faces.notes, IsEmpty());
  EXPECT_THAT(faces.credit, IsEmpty());
}

TEST(Patterns, MatchLettersAndNotBytes) {
  EXPECT_FALSE(listing::matches("*[三]*", "王五/1.png"));
  EXPECT_TRUE(listing::matches("*[三]*", "张三/1.png"));
  EXPECT_TRUE(listing::matches("张?", "张三/1.png"));
  EXPECT_TRUE(listing::matches("s[!2-9]", "s1/2.pgm"));
  EXPECT_TRUE(listing::matches("a+(1)[.pgm", "s1/a+(1)[.pgm"));
  EXPECT_TRUE(listing::matches("*_Ambient.pgm", "s1/s1_Ambient.pgm"));
  EXPECT_TRUE(listing::matches("*a*b*b", "xabab/1"));
  EXPECT_FALSE(listing::matches(std::string(40, '*') + 'x', std::string(40, 'a')));
  EXPECT_FALSE(listing::matches("s1", "s10/2.pgm"));
  EXPECT_FALSE(listing::matches("*.jpg", "s1/2xjpg"));
}

TEST_F(Folder, KeepsColourOnlyWhereItIsAskedForAndThere) {
  folder.write("a/1.ppm", "P3 2 1 255 255 0 0 0 0 255\n");
  EXPECT_FALSE(load({"b/1"}).images[0].colour);
  const FaceSet faces = load({}, {.color = true, .transpose = true});
  ASSERT_TRUE(faces.images[0].colour);
  EXPECT_EQ(*faces.images[0].colour, (ColourImage{{1, 2}, {255, 0, 0, 0, 0, 255}}));
  EXPECT_EQ(faces.images[0].original->size, (Size{1, 2}));
  EXPECT_FALSE(faces.images[1].colour);
}

TEST_F(Folder, SystemFilesAreIgnoredAndOtherClutterIsListed) {
  folder.write("a/notes.txt", "Taken in May");
  folder.write("a/3.pgm", "P5 9 9 255\nab");
  std::filesystem::create_directory(folder / "nobody");
  const FaceSet faces = load({"a/1.pgm", "a/2.pgm.bad", "b/1.pgm", "b/1.BAK", ".DS_Store",
                              "a/._1.pgm", "b/Thumbs.db", ".git/x", "__MACOSX/a/1.pgm"});
  EXPECT_THAT(labelled(faces), ElementsAre("a/1.pgm=a", "b/1.pgm=b"));
  EXPECT_THAT(skipped(faces),
              ElementsAre(StartsWith("a/2.pgm.bad: Its name marks it as set aside"),
                          StartsWith("a/3.pgm: The picture is cut short."),
                          "a/notes.txt: It is not a picture.", StartsWith("b/1.BAK: ")));
}

TEST_F(Folder, NamesStayTextAndComeOutComposed) {
  const FaceSet faces =
      load({"<b>x/1", "=1+1/1", "O'Brien {0}/1", "Zoe\u0308/1", "Zoë/2", "图片/1", "Zo\xEB/1"});
  EXPECT_THAT(people_of(faces), ElementsAre("<b>x", "=1+1", "O'Brien {0}", "Zoë", "图片"));
  EXPECT_THAT(skipped(faces),
              ElementsAre(StartsWith("Zo\uFFFD/1: Its name is not text in the UTF-8")));
}

TEST_F(Folder, LinksAreFollowedButNeverRoundALoop) {
  write_pictures(folder, {"set/b/1", "elsewhere/1", "private/1"});
  std::filesystem::create_symlink("b", folder / "set/a");
  std::filesystem::create_symlink("../..", folder / "set/b/up");
  std::filesystem::create_symlink("../elsewhere", folder / "set/c");
  std::filesystem::create_symlink("d", folder / "set/d");
  ASSERT_EQ(mkfifo((folder / "set/pipe").c_str(), 0600), 0);
  const FaceSet faces = load_faces(folder / "set");
  EXPECT_THAT(labelled(faces), ElementsAre("b/1=b", "c/1=c"));
  EXPECT_THAT(skipped(faces),
              ElementsAre(StartsWith("a: It is a link back"), StartsWith("b/up: It is a link back"),
                          "d: It is a link that leads nowhere.", StartsWith("pipe: It is a pipe")));
  EXPECT_THAT(loading(folder / "set/pipe"), refuses(ErrorKind::Unsupported, "a pipe"));
}

TEST_F(Folder, PatternsLeaveOutFilesAndFolders) {
  const FaceSet faces = load({"w/a/1", "w/a/2", "w/b/1", "w/b/xAmbient", "w/c/1", "w/cc/1"},
                             {{"*Ambient*", "c", "a/2", "typo"}});
  EXPECT_THAT(labelled(faces), ElementsAre("w/a/1=a", "w/b/1=b", "w/cc/1=cc"));
  EXPECT_THAT(faces.skipped, IsEmpty());
  EXPECT_EQ(joined(faces.notes), "The pattern “typo” leaves out no file.\n");
  EXPECT_THAT(loading(folder.path(), {{"*"}}), refuses(ErrorKind::TooFewImages, "excluding “*”"));
}

TEST_F(Folder, OddSizesAreKeptAndPointedOut) {
  folder.write("a/a_dark.pgm", "P2 1 1 9 0");
  const FaceSet faces = load({"a/1", "a/2", "b/1", "b/2"});
  EXPECT_EQ(faces.images[2].original->size, (Size{1, 1}));
  EXPECT_THAT(joined(faces.notes), HasSubstr("2x1 in 1 of 5 pictures, such as a/a_dark.pgm (1x1)"));
  EXPECT_THAT(joined(faces.notes), HasSubstr("--exclude '*_dark.pgm'"));
}

TEST_F(Folder, WithNothingUsableSaysWhy) {
  EXPECT_THAT(loading(folder.path()), refuses(ErrorKind::TooFewImages, "no pictures"));
  folder.write("a/1.jpg", "");
  EXPECT_THAT(loading(folder.path()),
              refuses(ErrorKind::TooFewImages, "a/1.jpg: The file is empty."));
  EXPECT_THAT(loading(folder / "absent"), refuses(ErrorKind::NotFound, "no such file or folder"));
}

TEST_F(Folder, MayBeNestedUpToTheLimit) {
  std::string deepest;
  for (int i = 0; i < limits::kFolderDepth; ++i) deepest += "d/";
  EXPECT_EQ(load({deepest + "1"}).size(), 1);
  folder.write(deepest + "d/1", kTinyPicture);
  EXPECT_THAT(loading(folder.path()), refuses(ErrorKind::TooLarge, "32 deep"));
}

TEST_F(Folder, ReportsProgressAndStopsWhenAsked) {
  write_pictures(folder, {"a/1", "a/2", "b/1", "b/2"});
  std::stop_source stop;
  std::vector<double> fractions;
  const auto stop_early = [&](const Message&, double done) {
    fractions.push_back(done);
    if (done > 0) stop.request_stop();
  };
  EXPECT_THROW(load_faces(folder.path(), {}, {stop.get_token(), stop_early, 1}), Cancelled);
  EXPECT_THAT(fractions, ElementsAre(0, 0.25));
}

TEST(Source, OfAnotherKindIsCalledWhatItIs) {
  const ScratchFolder folder;
  for (const auto& [bytes, words] : std::vector<std::pair<std::string_view, std::string>>{
           {kTinyPicture, "a single picture"},
           {"%YAML:1.0\n", "an OpenCV model"},
           {"<?xml version=\"1.0\"?>\n<opencv_storage>", "an OpenCV model"},
           {"SQLite format 3", "a project"},
           {"<?xml version=\"1.0\"?>\n<opencv_storage>\n<nEigens>", "OpenCV 1"},
           {"\x80\x04\x95", "numpy.savez"},
           {"\x89HDF\r\n", "h5py"},
           {"version https://git-lfs.github.com/spec/v1", "git lfs pull"},
           {"car,speed,weight\na,1.5,2\nb,3,4\n", "a table of numbers"},
           {"Some notes\n", "not a list of pictures"}}) {
    EXPECT_THAT(loading(folder.write("file", bytes)), refuses(ErrorKind::Unsupported, words));
  }
}

TEST(Source, AttSaysHowToGetItThenComesWithItsCredit) {
  const ScratchFolder folder;
  setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
  EXPECT_THAT(loading("att"), refuses(ErrorKind::NotFound, "eigenface download att"));
  write_pictures(folder, {att_download().destination / "s1/1.pgm"});
  const FaceSet faces = load_faces("att");
  EXPECT_EQ(faces.source, "att");
  EXPECT_THAT(faces.credit, HasSubstr("AT&T Laboratories Cambridge"));
}

TEST(Source, BuiltinIsGeneratedAndHeedsPatterns) {
  const FaceSet faces = load_faces("builtin", {{"person01"}});
  EXPECT_TRUE(faces.generated);
  EXPECT_EQ(people_of(faces).size(), 19U);
}

}  // namespace
}  // namespace eigenface::test
