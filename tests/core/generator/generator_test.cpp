#include "core/generator/generator.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stop_token>

#include "core/decomposition/pca/pca.h"
#include "core/images/face_finder.h"
#include "core/images/transform.h"
#include "tests/support/errors.h"

namespace eigenface {
namespace {

double mean_difference(const GreyImage& a, const GreyImage& b) {
  return std::transform_reduce(a.pixels.begin(), a.pixels.end(), b.pixels.begin(), 0.0, std::plus{},
                               [](int p, int q) { return std::abs(p - q); }) /
         static_cast<double>(a.pixels.size());
}

GreyImage first_face(Size size) {
  return *generate_faces({.people = 1, .images = 1, .size = size}).images[0].original;
}

TEST(Generator, NamesTheFacesAndSaysTheyAreGenerated) {
  const FaceSet faces = generate_faces({.people = 2, .images = 3, .size = {20, 30}});
  ASSERT_EQ(faces.size(), 6);
  EXPECT_EQ(faces.images[4].name, "person02/02.png");
  EXPECT_EQ(faces.images[4].person, "person02");
  EXPECT_EQ(faces.images[4].original->size, (Size{20, 30}));
  EXPECT_TRUE(faces.generated);
  EXPECT_EQ(faces.source, "builtin");
  EXPECT_THAT(faces.credit, testing::HasSubstr("Generated"));
}

TEST(Generator, AnImageDependsOnItsSeedButNotOnTheOthersOrTheThreads) {
  const FaceSet few = generate_faces({.people = 2, .images = 2}, {.threads = 1});
  const FaceSet more = generate_faces({.people = 3, .images = 4}, {.threads = 3});
  const FaceSet other = generate_faces({.people = 2, .images = 2, .seed = 2});
  EXPECT_EQ(*few.images[3].original, *more.images[5].original);
  EXPECT_GT(mean_difference(*few.images[3].original, *other.images[3].original), 5);
}

TEST(Generator, AnySizeShowsTheSameUndistortedHead) {
  const GreyImage usual = first_face({92, 112});
  EXPECT_LT(mean_difference(cover(first_face({276, 336}), usual.size), usual), 2);
  EXPECT_LT(mean_difference(cover(first_face({300, 112}), usual.size), usual), 1);
  EXPECT_LT(mean_difference(cover(first_face({92, 300}), usual.size), usual), 1);
  EXPECT_EQ(first_face({1, 1}).pixels.size(), 1U);
}

TEST(Generator, RefusesMoreThanFitsInMemory) {
  const auto with = [](GeneratorOptions options) { return [=] { generate_faces(options); }; };
  EXPECT_THAT(with({.people = 1 << 30, .images = 1 << 30}),
              test::refuses(ErrorKind::TooLarge, "fewer"));
  EXPECT_THAT(with({.people = 100, .size = {4000, 4000}}),
              test::refuses(ErrorKind::TooLarge, "smaller"));
}

TEST(Generator, StopsWhenAsked) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(generate_faces({}, {.stop = stop.get_token()}), Cancelled);
}

TEST(Generator, TextbookEigenfacesLeaveSomeMistakesToStudy) {
  const FaceSet faces = generate_faces();
  ByteMatrix known(100, 92 * 112);
  ByteMatrix probes(100, 92 * 112);
  for (int i = 0; i < faces.size(); ++i) {
    (i % 10 < 5 ? known : probes).set_row(i / 10 * 5 + i % 5, faces.images[i].original->pixels);
  }
  const PcaFit fit = fit_pca(known, {});
  const Matrix<float> weights = project(fit.basis, probes, fit.basis.count()).weights;
  int right = 0;
  for (int probe = 0; probe < 100; ++probe) {
    std::vector<float> distances(100);
    for (int i = 0; i < 100; ++i) {
      for (int c = 0; c < weights.columns(); ++c) {
        const float difference = weights(probe, c) - fit.training.weights(i, c);
        distances[i] += difference * difference;
      }
    }
    right += (std::ranges::min_element(distances) - distances.begin()) / 5 == probe / 5;
  }
  EXPECT_THAT(right, testing::AllOf(testing::Ge(85), testing::Le(95)));
}

TEST(Generator, TheFaceFinderTakesTheHeadsForFaces) {
  const FaceFinder finder;
  int found = 0;
  for (const FaceImage& face : generate_faces({.images = 1, .size = {240, 180}}).images) {
    found += finder.find_boxes(*face.original, FaceFinder::Effort::Quick).size() == 1;
  }
  EXPECT_GE(found, 19);
}

}  // namespace
}  // namespace eigenface
