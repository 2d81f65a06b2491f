#include "core/evaluation/protocol.h"

#include <algorithm>
#include <set>

#include "tests/support/errors.h"
#include "tests/support/property.h"

namespace eigenface {
namespace {

/// Splitting never looks at pixels.
FaceSet names_only(const std::vector<int>& images_each) {
  FaceSet faces;
  for (std::size_t person = 0; person < images_each.size(); ++person) {
    faces.images.insert(faces.images.end(), images_each[person],
                        {"image", "p" + std::to_string(person), nullptr});
  }
  return faces;
}

}  // namespace

TEST(Protocol, IsReadAsWritten) {
  for (const char* text :
       {"first:5", "loo", "kfold:10", "random:3", "half", "held-out", "images:1,3,5"}) {
    EXPECT_EQ(to_string(parse_protocol(text)), text);
  }
  for (const char* text : {"first", "first:", "first:0", "kfold:1", "loo:2", "first:2x", ""}) {
    EXPECT_THAT([&] { parse_protocol(text); }, test::refuses(ErrorKind::BadOption, "first:N"));
  }
}

TEST(Protocol, EverySplitDividesTheImages) {
  test::check_property([] {
    const FaceSet faces =
        names_only(*rc::gen::container<std::vector<int>>(4, rc::gen::inRange(3, 9)));
    Protocol protocol =
        parse_protocol(*rc::gen::element("first:2", "loo", "kfold:3", "random:2", "half"));
    protocol.seed = *rc::gen::arbitrary<std::uint32_t>();
    for (const Split& split : make_splits(faces, protocol)) {
      std::set<int> all(split.training.begin(), split.training.end());
      all.insert(split.test.begin(), split.test.end());
      RC_ASSERT(std::ssize(all) == faces.size());
      RC_ASSERT(std::ssize(split.training) + std::ssize(split.test) == faces.size());
    }
  });
}

TEST(Protocol, FoldsAreStratifiedAndTestEachImageOnce) {
  const FaceSet faces = names_only({6, 6, 6});
  std::multiset<int> tested;
  for (const Split& split : make_splits(faces, parse_protocol("kfold:3"))) {
    EXPECT_EQ(std::ranges::count_if(split.test, [](int image) { return image < 6; }), 2);
    tested.insert(split.test.begin(), split.test.end());
  }
  for (int image = 0; image < faces.size(); ++image) EXPECT_EQ(tested.count(image), 1);
}

TEST(Protocol, TheSeedDecidesTheDraw) {
  const auto draw = [](std::uint64_t seed, int repeat) {
    return make_splits(names_only({9, 9}), {Protocol::Kind::Random, 4, seed, 2})[repeat].test;
  };
  EXPECT_EQ(draw(1, 0), draw(1, 0));
  EXPECT_NE(draw(1, 0), draw(2, 0));
  EXPECT_NE(draw(1, 0), draw(1, 1));
}

TEST(Protocol, TrainsOnTheNamedImagesOfEachPerson) {
  const FaceSet faces = names_only({5, 3});
  const Split split = make_splits(faces, parse_protocol("images:5, 1-2,1")).at(0);
  EXPECT_EQ(split.training, (std::vector{0, 1, 4, 5, 6}));
  EXPECT_EQ(split.test, (std::vector{2, 3, 7}));
  EXPECT_THAT([&] { make_splits(faces, parse_protocol("images:1,6")); },
              test::refuses(ErrorKind::TooFewImages, "image number 6"));
  EXPECT_THAT([] { parse_protocol("images:0,2"); }, test::refuses(ErrorKind::BadOption, "from 1"));
}

TEST(Protocol, SaysWhenNothingIsLeftToTest) {
  EXPECT_THAT(
      [] {
        make_splits(names_only({3, 3}), parse_protocol("first:3"));
      },
      test::refuses(ErrorKind::TooFewImages, "no image to test"));
}

}  // namespace eigenface
