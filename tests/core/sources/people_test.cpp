#include "core/sources/listing/people.h"
#include "core/sources/import.h"
#include "tests/core/sources/sets.h"

namespace eigenface::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST_F(Folder, WrappersAndStrayPicturesChangeNobody) {
  const FaceSet faces = load({"preview.pgm", "set/v1/a/1", "set/v1/b/1"});
  EXPECT_THAT(labelled(faces), ElementsAre("set/v1/a/1=a", "set/v1/b/1=b"));
  EXPECT_THAT(skipped(faces), ElementsAre("preview.pgm: It is not in any person's folder."));
}

TEST_F(Folder, DeeperFoldersBelongToTheirPersonAndArePointedOut) {
  const FaceSet faces = load({"a/1", "a/trip/2", "b/1"});
  EXPECT_THAT(labelled(faces), ElementsAre("a/1=a", "a/trip/2=a", "b/1=b"));
  EXPECT_THAT(joined(faces.notes), HasSubstr("a/trip/2 counts as the person “a”"));
}

TEST_F(Folder, OneSubfolderIsOnePerson) {
  EXPECT_THAT(people_of(load({"a/IMG_1.jpg", "a/IMG_2.jpg", "a/selfie.jpg"})), ElementsAre("a"));
}

TEST_F(Folder, FlatNamesGiveThePeople) {
  const FaceSet faces =
      load({"all/a.happy", "all/a.sad", "all/b_1.jpg", "all/b_2.jpg", "all/small/b_2.jpg"});
  EXPECT_THAT(labelled(faces),
              ElementsAre("all/a.happy=a", "all/a.sad=a", "all/b_1.jpg=b", "all/b_2.jpg=b"));
  EXPECT_THAT(skipped(faces), ElementsAre(StartsWith("all/small/b_2.jpg: It is in a subfolder")));
}

TEST(FlatName, LosesOneCounter) {
  for (const char* name : {"a b", "a b.x.gif", "a b_03.jpg", "a b-3.jpg", "a b (3).jpg"}) {
    EXPECT_EQ(listing::plain_person(name), "a b");
  }
  EXPECT_EQ(listing::plain_person("p_01_2.png"), "p_01");
  EXPECT_EQ(listing::plain_person("subject01.sad"), "subject01");
  EXPECT_EQ(listing::plain_person("_7.png"), "_7");
}

TEST(FlatNames, InTheUsualSchemesGiveThePeople) {
  for (const auto& [names, people] : std::vector<std::pair<Names, Names>>{
           {{"User.3.1.png", "User.3.2.png", "User.4.1.png", "User.4.2.png"}, {"3", "4"}},
           {{"03-1f.png", "03-2f.png", "04-1m.png", "04-2m.png"}, {"03", "04"}},
           {{"ann_left_sad", "ann_up_glad", "bo_left_sad", "bo_up_sad"}, {"ann", "bo"}},
           {{"1_1.jpg", "2_1.jpg", "3_2.jpg", "4_2.jpg"}, {"1", "2"}},
           {{"ann1.jpg", "ann2.jpg", "bo1.jpg", "bo2.jpg"}, {"ann", "bo"}},
           {{"1a.jpg", "1b.jpg", "10a.jpg", "10b.jpg"}, {"1", "10"}},
           {{"1_sad.jpg", "2_sad.jpg", "3_glad.jpg", "4_glad.jpg"}, {}},
           {{"ann_1.jpg", "bo_1.jpg", "cy_2.jpg", "di_2.jpg"}, {"ann", "bo", "cy", "di"}}}) {
    const ScratchFolder folder;
    write_pictures(folder, names);
    const Import import = begin_import(folder.path(), {}, {});
    EXPECT_EQ(people_of(import.faces), people) << names[0];
    EXPECT_TRUE(import.needs_preview());
  }
}

Names people_named(const Names& names, const SourceOptions& options = {}) {
  const ScratchFolder folder;
  write_pictures(folder, names);
  return people_of(load_faces(folder.path(), options));
}

/// Each start with each end.
Names crossed(const Names& starts, const Names& ends) {
  Names names;
  for (const std::string& start : starts) {
    for (const std::string& end : ends) names.push_back(start + end);
  }
  return names;
}

TEST(FlatNames, KeepEveryPartOfANameAndNoPoseOrCounter) {
  for (const auto& [people, ends] : std::vector<std::pair<Names, Names>>{
           {{"A. Lee", "A. Roy", "Dr. Fox"}, {".101.1.jpg", ".101.2.jpg"}},
           {{"Dr. Kim", "Dr. Lee"}, {"_1.jpg", "_2.jpg"}},
           {{"ann.lee", "ann.roy", "bo.day"}, {".1.jpg", ".2.jpg"}},
           {{"Ann Lee", "Ann Roy", "Bo Lee", "Cy Fox"}, {".jpg", " (2).jpg", " (3).jpg"}},
           {{"Ann_Lee", "Ann_Roy", "Bo_Day"}, {".jpg"}},
           {{"al_day", "al_lee", "bo_day", "cy_lee", "di_fox", "ed_fox", "jo_day"},
            {"_1.jpg", "_2.jpg"}},
           {{"Al_Orr", "Jo_Ann_Day"}, {"_0001.jpg"}},
           {{"subject01", "subject02"}, {".gif", "happy.gif", "sad.gif"}},
           {{"subject01", "subject02"}, {".gif", ".happy", ".sad", ".glasses.gif"}},
           {{"KA", "KL", "MK"}, {".AN1.39.tiff", ".AN2.40.tiff", ".HA1.41.tiff", ".HA2.42.tiff"}},
           {{"an2i", "boland", "ch4f"},
            {"_up_sad.pgm", "_up_sad_2.pgm", "_left_sad.pgm", "_left_sad_2.pgm"}},
           {{"S005", "S010", "S011"}, {"_001_01.png", "_001_02.png", "_002_01.png", "_002_02.png"}},
           {{"m-001", "m-002", "w-001", "w-002"}, {"-01.bmp", "-02.bmp"}},
           {{"AF01", "AF02", "AM01", "AM02"}, {"ANS.JPG", "HAS.JPG"}},
           {{"00001", "00002"}, {"fa010_930831.tif", "fb010_930831.tif"}},
           {{"ann", "user1", "user2"}, {"_1.jpg", "_2.jpg"}},
           {{"张三", "李四"}, {"1.jpg", "2.jpg"}}}) {
    EXPECT_EQ(people_named(crossed(people, ends)), people);
  }
}

TEST(FlatNames, ThatOnlyCountOrDateThePicturesNameNobody) {
  for (const Names& names : {crossed({"IMG_20240101_", "IMG_20240102_"}, {"1200.jpg", "1300.jpg"}),
                             crossed({"IMG_", "DSC_"}, {"1.jpg", "2.jpg"}),
                             crossed({"train/", "test/"}, {"1.jpg", "2.jpg"})}) {
    EXPECT_THAT(people_named(names), IsEmpty()) << names[0];
  }
}

TEST_F(Folder, NamesakesWithTheirOwnNumbersAreAQuestion) {
  write_pictures(folder, crossed({"Ann.101", "Ann.102", "Bo.103"}, {".1.jpg", ".2.jpg"}));
  const Import asked = begin_import(folder.path(), {}, {});
  ASSERT_TRUE(asked.failure);
  std::vector<Names> outcomes;
  for (const Reading& reading : asked.failure->readings) {
    EXPECT_THAT(asked.failure->what(), HasSubstr("--labels " + reading.value));
    outcomes.push_back(people_of(revise_import(asked, {.labels = reading.value}, {}).faces));
  }
  EXPECT_THAT(outcomes,
              ElementsAre(Names{"Ann", "Bo"}, Names{"Ann.101", "Ann.102", "Bo.103"}, Names{}));
}

TEST(FlatNames, ThatMayLeadWithThePersonOrNotAreAQuestion) {
  for (const auto& [names, value, people] : std::vector<std::tuple<Names, std::string, Names>>{
           {crossed({"1_", "2_"}, {"Ann.png", "Bob.png"}), "after-number", {"Ann", "Bob"}},
           {crossed({"2024-01-01_", "2024-02-03_"}, {"ann.png", "bob.png"}),
            "after-number",
            {"ann", "bob"}},
           {crossed({"ann_lee", "ann_roy", "bob_lee", "bob_roy"}, {"_1.png", "_2.png"}),
            "words",
            {"ann_lee", "ann_roy", "bob_lee", "bob_roy"}}}) {
    const ScratchFolder folder;
    write_pictures(folder, names);
    EXPECT_THAT(loading(folder.path()), refuses(ErrorKind::Unsupported, "--labels " + value));
    EXPECT_EQ(people_of(load_faces(folder.path(), {.labels = value})), people);
  }
  EXPECT_THAT(people_named(crossed({"1_", "2_"}, {"happy.png", "sad.png"})), ElementsAre("1", "2"));
  EXPECT_THAT(people_named({"1_Ann.png", "2_Ann.png", "3_Bob.png", "4_Bob.png"}),
              ElementsAre("Ann", "Bob"));
}

TEST_F(Folder, NamesThatDifferOnlyInCapitalsArePointedOut) {
  EXPECT_THAT(joined(load({"Ann_1", "ann_2", "bo_1", "bo_2"}).notes),
              HasSubstr("only in its capitals"));
}

TEST_F(Folder, ANameWithTwoNumbersIsAQuestionThatAPatternAlsoAnswers) {
  write_pictures(folder, {"S1_1_1", "S1_1_2", "S1_2_1", "S2_1_1", "S2_1_2"});
  EXPECT_THAT(loading(folder.path()), refuses(ErrorKind::Unsupported, "(2 people, such as “S1”)"));
  EXPECT_THAT(people_of(load({}, {.person = R"(^\D*\d+)"})), ElementsAre("S1", "S2"));
}

TEST(Folders, NamedForTheirRoleAreNobody) {
  for (const Names& folders :
       std::vector<Names>{{"faces/", "unclassified/"},
                          {"images/"},
                          {"known_faces/", "unknown/"},
                          {"TrainDatabase/TrainDatabase/", "TestDatabase/TestDatabase/"}}) {
    EXPECT_THAT(people_named(crossed(folders, {"img01.png", "img02.png"})), IsEmpty())
        << folders[0];
  }
  EXPECT_THAT(people_named({"gallery/a/1", "gallery/b/1", "guests/c/1", "guests/d/1"}),
              ElementsAre("a", "b", "c", "d"));
  const Names people{"Setsuko", "Testa", "Trainor", "face1", "s"};
  EXPECT_EQ(people_named(crossed(people, {"/1", "/2"})), people);
}

TEST(Folders, ThatCutAcrossThePeopleGiveWayToThem) {
  EXPECT_THAT(people_named({"fa/01_930831_fa.pgm", "fa/02_930831_fa.pgm", "fb/01_930831_fb.pgm",
                            "fb/02_940128_fb.pgm"}),
              ElementsAre("01", "02"));
  EXPECT_THAT(people_named(crossed({"day1/", "day2/"}, {"ann/1", "bo/1"})),
              ElementsAre("ann", "bo"));
  EXPECT_THAT(people_named(crossed({"sad/", "glad/"}, {"subject1.png", "subject2.png"})),
              ElementsAre("subject1", "subject2"));
}

TEST(Folders, WithManyFoldersWithinAreAQuestionButAFewSittingsAreNot) {
  const Names groups{"men/al/1", "men/bo/1", "men/cy/1", "women/di/1", "women/jo/1"};
  EXPECT_THAT([&] { people_named(groups); },
              refuses(ErrorKind::Unsupported, "--labels subfolders"));
  EXPECT_THAT(people_named(groups, {.labels = "subfolders"}), testing::SizeIs(5));
  EXPECT_THAT(people_named(groups, {.labels = "folders"}), ElementsAre("men", "women"));
  EXPECT_THAT(people_named(crossed({"a/", "b/"}, {"1/x", "2/x", "turned/x"})),
              ElementsAre("a", "b"));
}

TEST_F(Folder, AFileOfNamesLabelsThePicturesInOrder) {
  write_pictures(folder, {"face1.bmp", "face2.bmp", "face10.bmp"});
  for (const char* text :
       {"3%Ann%Ann%Bo Day%", "Ann\r\nAnn\r\nBo Day\r\n", "who\nAnn\nAnn\nBo Day"}) {
    folder.write("who.txt", text);
    EXPECT_THAT(labelled(load({}, {.labels = "who.txt"})),
                ElementsAre("face1.bmp=Ann", "face2.bmp=Ann", "face10.bmp=Bo Day"));
  }
  folder.write("who.txt", "Ann\nAnn\nBo\nBo\n");
  EXPECT_THAT(loading(folder.path(), {.labels = "who.txt"}),
              refuses(ErrorKind::BadOption, "each of the 3"));
  folder.write("who.txt", "face10.bmp,Bo\nface1.bmp,Ann\nface2.bmp,Ann\n");
  EXPECT_THAT(loading(folder.path(), {.labels = "who.txt"}),
              refuses(ErrorKind::BadOption, "Open the list"));
}

TEST_F(Folder, NumberedPeopleCountForMoreThanFoldersThatCutAcrossThem) {
  const FaceSet faces =
      load({"Set1/person01_1", "Set1/person01_2", "Set1/person02_1", "Set2/person02_2"});
  EXPECT_THAT(people_of(faces), ElementsAre("person01", "person02"));
  EXPECT_THAT(joined(faces.notes), HasSubstr("shows “person01”"));
}

TEST_F(Folder, NumberedPicturesOfEachPersonKeepTheirFolders) {
  EXPECT_THAT(people_of(load({"a/person_1", "a/person_2", "b/person_1", "b/person_2"})),
              ElementsAre("a", "b"));
}

TEST_F(Folder, APatternOrACountNamesThePeople) {
  const FaceSet faces = load({"00101", "00102", "00201", "x"}, {.person = "^(...)"});
  EXPECT_THAT(labelled(faces), ElementsAre("00101=001", "00102=001", "00201=002", "x="));
  EXPECT_EQ(joined(faces.notes), "“^(...)” finds no person in 1 of 4 names, such as x.\n");
  EXPECT_THAT(faces.import_choices, ElementsAre(testing::Pair("person", "^(...)")));
  EXPECT_THAT(labelled(load({}, {.per_person = 3})),
              ElementsAre("00101=1", "00102=1", "00201=1", "x=2"));
  EXPECT_THAT(loading(folder.path(), {.person = "("}),
              refuses(ErrorKind::BadOption, "regular expression"));
  EXPECT_THAT(loading(folder.path(), {.person = "z"}), refuses(ErrorKind::BadOption, "4 of 4"));
  EXPECT_THAT(joined(load({}, {.grid = Size{2, 2}}).notes), HasSubstr("--grid has no effect"));
}

TEST_F(Folder, NamesThatAreAllAlikeOrAllDifferentLeaveItUnlabelled) {
  write_pictures(folder, {"alike/IMG_1.jpg", "alike/IMG_2.jpg", "own/1.jpg", "own/2.jpg"});
  for (const char* name : {"alike", "own"}) {
    const FaceSet faces = load_faces(folder / name);
    EXPECT_EQ(faces.size(), 2);
    EXPECT_THAT(people_of(faces), IsEmpty());
    EXPECT_THAT(joined(faces.notes), HasSubstr("unlabelled"));
  }
}

}  // namespace
}  // namespace eigenface::test
