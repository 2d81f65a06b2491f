#include <algorithm>
#include <cmath>
#include <random>

#include "core/exchange/opening.h"
#include "core/sources/import.h"
#include "tests/core/sources/archives.h"
#include "tests/core/sources/stored_faces.h"

namespace eigenface::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

template <typename T>
std::string npy(const std::string& type, const std::string& shape, const std::vector<T>& values,
                const std::string& is_fortran = "False") {
  const std::string header = "{'descr': '" + type + "', 'fortran_order': " + is_fortran +
                             ", 'shape': (" + shape + "), }\n";
  std::string data(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
  for (auto at = data.begin(); type[0] == '>' && at != data.end(); at += sizeof(T))
    std::reverse(at, at + sizeof(T));
  return std::string("\x93NUMPY\1\0", 8) + static_cast<char>(header.size()) + '\0' + header + data;
}

class NumPy : public testing::Test {
 protected:
  std::string saved(const std::string& bytes) const { return folder.write("faces.npy", bytes); }
  std::string saved_npz(const Members& members) const {
    return folder.write("faces.npz", packed(members));
  }

  const ScratchFolder folder;
  const std::vector<std::uint8_t> pixels = numbers<std::uint8_t>(kFaces, kPixels, by_rows);
  const std::string flat = npy("|u1", "6, 644", pixels);
  const std::string labels = npy<std::int64_t>("<i8", "6,", {1, 1, 2, 2, 3, 3});
};

TEST_F(NumPy, EveryArrangementAndTypeGivesTheSameFaces) {
  const auto unit = [](int face, int pixel) { return by_rows(face, pixel) / 255; };
  const auto faces_last = [](int pixel, int face) { return by_rows(face, pixel); };
  const auto fortran = [](int pixel, int face) { return by_columns(face, pixel); };
  folder.write("faces_target.npy", labels);
  for (const std::string& bytes : {
           flat,
           npy("<f4", "6, 28, 23", numbers<float>(kFaces, kPixels, unit)),
           npy(">f8", "6L, 644L", numbers(kFaces, kPixels, by_columns)),
           npy(">i2", "644, 6", numbers<std::int16_t>(kPixels, kFaces, faces_last)),
           npy("<u4", "28, 23, 6", numbers<std::uint32_t>(kPixels, kFaces, faces_last)),
           npy("<f8", "6, 28, 23", numbers(kPixels, kFaces, fortran), "True"),
           npy("|u1", "6, 1, 28, 23", pixels),
           npy("|u1", "6, 28, 23, 3",
               numbers<std::uint8_t>(kFaces * kPixels, 3, [&](int i, int) { return pixels[i]; })),
       }) {
    SCOPED_TRACE(bytes.substr(10, 70));
    expect_originals(load_faces(saved(bytes)));
  }
}

TEST_F(NumPy, ColoursAreFoundWhereverTheyLie) {
  const auto by_pixel = [&](int i, int plane) { return plane < 3 ? pixels[i] : 255; };
  const auto by_plane = [](int plane, int pixel) { return by_rows(plane / 3, pixel); };
  const auto interleaved = numbers<std::uint8_t>(kFaces * kPixels, 3, by_pixel);
  const auto planar = numbers<std::uint8_t>(kFaces * 3, kPixels, by_plane);
  for (const std::string& bytes : {
           npy("|u1", "6, 28, 23, 4", numbers<std::uint8_t>(kFaces * kPixels, 4, by_pixel)),
           npy("|u1", "6, 3, 28, 23", planar),
           npy("|u1", "6, 1932", interleaved),
           npy("|u1", "6, 1932", planar),
       }) {
    SCOPED_TRACE(bytes.substr(10, 70));
    expect_originals(load_faces(saved(bytes)), {});
  }
}

TEST_F(NumPy, ThreePhotosOfEachPersonAreNoColours) {
  const FaceSet faces = load_faces(saved(npy("|u1", "2, 3, 28, 23", pixels)), {.per_person = 2});
  expect_originals(faces);
}

TEST_F(NumPy, AMaskHoldsOutTheTestPart) {
  const std::string mask = npy<std::uint8_t>("|b1", "6,", {0, 1, 0, 1, 0, 1});
  for (const std::string name : {"isTest", "train_mask"}) {
    const FaceSet faces =
        load_faces(saved_npz({{"X.npy", flat}, {"who.npy", labels}, {name + ".npy", mask}}));
    expect_originals(faces);
    for (int i = 0; i < kFaces; ++i) EXPECT_EQ(faces.images[i].held_out, i % 2 == (name[0] == 'i'));
  }
}

TEST_F(NumPy, SaysThatTheWidthComesFirst) {
  EXPECT_THAT(joined(load_faces(saved(flat), {.image_size = Size{kHigh, kWide}}).notes),
              HasSubstr("use --image-size 23x28"));
}

TEST_F(NumPy, ATestSourceIsTurnedAndStretchedAsItsTrainingWas) {
  const FaceSet square = generate_faces({3, 2, {24, 24}});
  const auto turned = [&](int face, int i) {
    return 10.0 * square.images[face].original->pixels[i % 24 * 24 + i / 24] - 1000;
  };
  // On their own, these would seem to be upright already, and to have another range.
  const auto probes = [&](int face, int i) {
    return face == 0 ? turned(0, i) : 1.3 * turned(face, i % 24 * 24 + i / 24);
  };
  const FaceSet training = load_faces(saved(npy("<f8", "6, 576", numbers(kFaces, 576, turned))));
  const std::string test = folder.write("more.npy", npy("<f8", "6, 576", numbers(6, 576, probes)));
  ASSERT_NE(*load_faces(test).images[0].original, *training.images[0].original);
  EXPECT_EQ(*open_test_source(test, training, {}).images[0].original, *training.images[0].original);
}

TEST_F(NumPy, ATestSourceHasItsOwnLabels) {
  const std::string test = folder.write("more.npy", flat);
  const std::string first = folder.write("first.txt", "1\n2\n3\n1\n2\n3\n");
  const std::string second = folder.write("second.txt", "1\n1\n2\n2\n3\n3\n");
  const auto tested = [&](const SourceOptions& options) {
    return open_test_source(test, load_faces(saved(flat), options), options);
  };
  expect_originals(tested({.labels = first + "," + second}));
  expect_originals(tested({.labels = first}), {});
  EXPECT_THAT([&] { tested({.labels = first + ",lost.txt"}); },
              refuses(ErrorKind::BadOption, "lost.txt"));
}

TEST_F(NumPy, ATestSourceHasItsOwnRunOfEachPerson) {
  const FaceSet training = load_faces(saved(flat), {.per_person = 2});
  const std::string test = folder.write("more.npy", npy("|u1", "3, 644", pixels));
  EXPECT_THAT(people_of(open_test_source(test, training, {})), ElementsAre("1", "2", "3"));
}

TEST_F(NumPy, AGridOfFacesHasAPersonInEachRow) {
  expect_originals(load_faces(saved(npy("|u1", "3, 2, 644", pixels))));
  const FaceSet faces =
      load_faces(saved(npy("|u1", "3, 2, 28, 23", pixels)), {.labels = "columns"});
  EXPECT_THAT(people_of(faces), ElementsAre("1", "2"));
}

TEST_F(NumPy, SaysWhatItAssumedAndTheChoicesRepeatIt) {
  const std::string path = saved_npz({{"X.npy", flat}, {"y.npy", labels}});
  const FaceSet faces = load_faces(path, {.transpose = true});
  EXPECT_EQ(faces.images[0].original->size, (Size{kHigh, kWide}));
  EXPECT_THAT(joined(faces.notes), HasSubstr("23 wide and 28 high"));
  EXPECT_EQ(faces.import_choices,
            (std::map<std::string, std::string>{
                {"image-size", "23x28"}, {"labels", "y"}, {"transpose", "yes"}}));
  const FaceSet again = load_faces(path, with_choices({}, faces.import_choices));
  EXPECT_EQ(*again.images[5].original, *faces.images[5].original);
  EXPECT_EQ(labelled(again), labelled(faces));
  EXPECT_THAT(loading(path, {.image_size = Size{32, 32}}),
              refuses(ErrorKind::BadOption, "do not fit X (6x644)"));
}

TEST_F(NumPy, SquareFacesAreSetUprightByTheirSymmetry) {
  const FaceSet square = generate_faces({3, 2, {24, 24}});
  for (const bool is_turned : {false, true}) {
    const auto value = [&](int face, int i) {
      return square.images[face].original->pixels[is_turned ? i % 24 * 24 + i / 24 : i];
    };
    EXPECT_EQ(
        *load_faces(saved(npy("<f8", "6, 576", numbers(kFaces, 576, value)))).images[3].original,
        *square.images[3].original);
  }
}

TEST_F(NumPy, LabelsComeInManyForms) {
  const std::string names = npy<char32_t>("<U2", "3,", {U'a', 0, U'张', U'三', U'c', 0});
  const std::string from_zero = npy<std::uint8_t>("|u1", "6,", {0, 0, 1, 1, 2, 2});
  expect_originals(load_faces(saved_npz({{"data.npy", flat},
                                         {"images.npy", npy("|u1", "6, 28, 23", pixels)},
                                         {"target.npy", from_zero},
                                         {"target_names.npy", names}})),
                   {"a", "张三", "c"});
  expect_originals(load_faces(
      saved_npz({{"a.npy", flat}, {"nfaces.npy", npy<double>("<f8", "3,", {2, 2, 2})}})));
  const auto one_hot =
      numbers<float>(kFaces, 3, [](int face, int person) { return face / 2 == person; });
  expect_originals(load_faces(saved_npz({{"a.npy", flat}, {"b.npy", npy("<f4", "6, 3", one_hot)}})),
                   {"0", "1", "2"});
  expect_originals(load_faces(saved(flat), {.per_person = 2}));
  expect_originals(
      load_faces(saved(flat),
                 {.labels = folder.write("who.csv", "n,name\n1,a\n2,a\n3,b\n4,b\n5,c\n6,c\n")}),
      {"a", "b", "c"});
}

TEST_F(NumPy, SeveralCandidatesAreListedWithTheOptionThatChooses) {
  const std::string pose = npy<std::uint8_t>("|u1", "6,", {1, 2, 1, 2, 1, 2});
  const std::string path = saved_npz({{"a.npy", npy("|u1", "2, 644", pixels)},
                                      {"b.npy", flat},
                                      {"p.npy", pose},
                                      {"q.npy", labels}});
  EXPECT_THAT(loading(path),
              refuses(ErrorKind::Unsupported, "--variable a: a (2x644); --variable b: b (6x644)"));
  const Import asked = begin_import(path, {}, {});
  std::filesystem::remove(path);
  EXPECT_THAT(revise_import(asked, {.variable = "b"}, {}).failure->what(),
              testing::AllOf(HasSubstr("--labels p"), HasSubstr("--labels q")));
  expect_originals(revise_import(asked, {.variable = "b", .labels = "q"}, {}).faces);
}

TEST_F(NumPy, AFileForEachPersonGivesThePeopleButBatchesAreAQuestion) {
  for (int i = 0; const std::string name : {"ann", "bo", "cy"}) {
    const auto frames = numbers<std::uint8_t>(
        2 * kPixels, 3, [&](int at, int) { return pixels[2 * i * kPixels + at]; });
    folder.write("stacked/" + name + ".npy", npy("|u1", "2, 28, 23, 3", frames));
    folder.write("flat/" + name + ".npy", npy("|u1", "2, 1932", frames));
    folder.write("batches/faces_" + std::to_string(++i) + ".npy", npy("|u1", "2, 1932", frames));
  }
  expect_originals(load_faces(folder / "stacked"), {"ann", "bo", "cy"});
  expect_originals(load_faces(folder / "flat"), {"ann", "bo", "cy"});
  EXPECT_THAT(loading(folder / "batches"), refuses(ErrorKind::Unsupported, "--variable each"));
  expect_originals(load_faces(folder / "batches", {.variable = "each"}),
                   {"faces_1", "faces_2", "faces_3"});
}

TEST_F(NumPy, ByteStringsNeedTheirEncoding) {
  const std::string names = "n\xE9n\xE9n\xE8n\xE8nono";
  const std::string path = saved_npz(
      {{"X.npy", flat}, {"y.npy", npy("|S2", "6,", std::vector(names.begin(), names.end()))}});
  EXPECT_THAT(loading(path), refuses(ErrorKind::Unsupported, "--encoding"));
  expect_originals(load_faces(path, {.encoding = "windows-1252"}), {"né", "nè", "no"});
}

TEST_F(NumPy, TestArraysAreHeldOutInAFileAFolderOrAZipOfFiles) {
  const Members members{
      {"testX.npy", npy("|u1", "2, 644", std::vector(pixels.begin() + 4L * kPixels, pixels.end()))},
      {"testY.npy", npy<double>("<f8", "2,", {3, 3})},
      {"trainX.npy", npy("|u1", "4, 644", pixels)},
      {"trainY.npy", npy<double>("<f8", "4,", {1, 1, 2, 2})}};
  for (const auto& [name, bytes] : members) folder.write("set/" + name, bytes);
  for (const std::string& path :
       Names{saved_npz(members), folder / "set", folder.write("set.zip", packed(members)),
             folder.write("set.tar.gz", packed({{"d/set.npz", packed(members)}}, {".tar.gz"}))}) {
    const FaceSet faces = load_faces(path);
    expect_originals(faces);
    for (int i = 0; i < faces.size(); ++i) EXPECT_EQ(faces.images[i].held_out, i >= 4) << path;
  }
}

TEST_F(NumPy, OtherRangesAreStretchedAndGapsAreSkipped) {
  std::vector<double> values =
      numbers(kFaces, kPixels, [](int face, int i) { return by_rows(face, i) / 127.5 - 1; });
  values[0] = -1;
  values[1] = 1;
  values[2] = std::nan("");
  const FaceSet faces = load_faces(saved(npy("<f8", "6, 644", values)));
  EXPECT_EQ(*faces.images[0].original, *originals().images[1].original);
  EXPECT_THAT(joined(faces.notes), HasSubstr("from -1 to 1"));
  EXPECT_THAT(skipped(faces), ElementsAre(HasSubstr("faces/1: One of its pixels is missing")));
}

TEST_F(NumPy, WhatCannotBeReadSaysWhy) {
  for (const std::size_t size : {std::size_t{3}, std::size_t{30}, flat.size() - 1}) {
    EXPECT_THAT(loading(saved(flat.substr(0, size))), refuses(ErrorKind::Damaged, "cut short"));
  }
  const std::string zip = packed({{"X.npy", flat}});
  EXPECT_THAT(loading(folder.write("cut.npz", zip.substr(0, zip.size() / 2))),
              refuses(ErrorKind::Damaged, "cut short"));
  EXPECT_THAT(loading(saved(npy("<f8", "4000000000, 4000000000, 4000000000", pixels))),
              refuses(ErrorKind::Damaged, "cut short"));
  EXPECT_THAT(loading(saved(npy("|O", "6,", pixels))), refuses(ErrorKind::Unsupported, "pickled"));
  EXPECT_THAT(loading(saved_npz({{"X.npy", npy("|O", "6,", pixels)}})),
              refuses(ErrorKind::Unsupported, "pickled"));
  EXPECT_THAT(loading(saved(labels)),
              refuses(ErrorKind::TooFewImages, "Its arrays are: faces (6)"));
  EXPECT_THAT(loading(saved(npy("<f8", "6, 643", numbers(kFaces, kPixels - 1, by_rows)))),
              refuses(ErrorKind::Unsupported, "--image-size"));
  std::mt19937 random(1);
  const auto noise = numbers(40, 100, [&](int, int) { return random() % 256; });
  EXPECT_THAT(loading(saved(npy("<f8", "40, 100", noise))),
              refuses(ErrorKind::Unsupported, "--image-size"));
}

}  // namespace
}  // namespace eigenface::test
