#include "core/features/patch_features.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

#include "core/features/crowd_training.h"
#include "core/generator/generator.h"
#include "core/images/transform.h"
#include "tests/support/errors.h"

namespace eigenface {
namespace {

using Plane = std::vector<double>;

Image some_face(int which) { return *generate_faces({2, 1, kWarpedSize}).images[which].original; }

double dot(std::span<const float> a, std::span<const float> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The definition, with the picture reflected at its edges.
Plane plain_response(const Plane& levels, std::span<const float> filter) {
  const auto inside = [](int at, int size) { return at < size ? std::abs(at) : 2 * size - 2 - at; };
  Plane response(levels.size());
  for (int at = 0; at < std::ssize(levels); ++at) {
    for (int tap = 0; tap < 49; ++tap) {
      response[at] +=
          filter[tap] *
          levels[80 * inside(at / 80 + tap / 7 - 3, 96) + inside(at % 80 + tap % 7 - 3, 80)];
    }
  }
  return response;
}

/// Adds the counts of one first filter's codes in the block at row 5, column 2.
void count_plainly(const Image& face, int first, std::vector<float>& counts) {
  const PatchFilters& filters = shipped_crowd().filters;
  const Plane response =
      plain_response({face.pixels.begin(), face.pixels.end()}, filters.first.row(first));
  std::vector<int> codes(response.size());
  for (int bit = 0; bit < kSecondFilters; ++bit) {
    const Plane second = plain_response(response, filters.second.row(bit));
    for (std::size_t at = 0; at < codes.size(); ++at) codes[at] += second[at] > 0 ? 1 << bit : 0;
  }
  for (int at = 0; at < 256; ++at) ++counts[codes[80 * (40 + at / 16) + 16 + at % 16]];
}

TEST(Eigenpatches, HistogramsAreThoseOfTheFaceAndItsMirrorImageByTheDefinition) {
  const Image face = some_face(0);
  const std::vector<float> histograms = patch_histograms(face, shipped_crowd().filters);
  EXPECT_NEAR(dot(histograms, histograms), 1, 1e-4);
  const double counts_in_all = 2.0 * 256 * kFirstFilters * kBlockRows * (kPooledColumns - 0.5);
  for (const int first : {0, 1}) {
    std::vector<float> counts(kPatchCodes);
    count_plainly(face, first, counts);
    count_plainly(mirrored(face), first, counts);
    const float* ours =
        &histograms[(5 * kPooledColumns + 2) * kCountsInBlock + first * kPatchCodes];
    for (int code = 0; code < kPatchCodes; ++code) {
      EXPECT_NEAR(ours[code] * ours[code] * counts_in_all, counts[code], 1.1) << code;
    }
  }
}

TEST(Eigenpatches, CosinesOfTheBytesAndTheAgreementMapMatchThoseOfTheVectors) {
  const Crowd& crowd = shipped_crowd();
  ByteMatrix bytes(2, kDescriptionBytes);
  std::vector<std::vector<float>> vectors;
  for (const int i : {0, 1}) {
    bytes.set_row(i, describe_patches(some_face(i)));
    vectors.push_back(without_crowd(patch_histograms(some_face(i), crowd.filters), crowd));
  }
  const double cosine = dot(vectors[0], vectors[1]);
  const PatchVectors both(std::make_shared<ByteMatrix>(bytes));
  EXPECT_NEAR(both.cosines({})(0, 1), cosine, 2e-3);
  EXPECT_EQ(both.cosines_with(bytes.row(0))[1], both.cosines({})(0, 1));
  const Matrix<double> map = patch_agreement(some_face(0), some_face(1));
  EXPECT_NEAR(std::accumulate(map.values().begin(), map.values().end(), 0.0), cosine, 1e-5);
}

TEST(ShapeWarp, UndoesAShiftOfTheLandmarks) {
  const Image face = some_face(0);
  std::vector<Point> landmarks = shipped_crowd().shape;
  const ShapeWarp warp(landmarks);
  const Image still = warp(face, landmarks);
  EXPECT_NEAR(still.at(40, 40), face.at(40, 40), 4);
  for (Point& point : landmarks) point = {point.x + 5, point.y - 3};
  const Image followed = warp(moved(face, {5, -3}, 0, 1), landmarks);
  for (int at = 10; at < 70; ++at) EXPECT_NEAR(followed.at(at, at), still.at(at, at), 1);
}

TEST(Crowd, IsLearnedSavedAndShrinksWhatVariesInIt) {
  const FaceSet faces = generate_faces({3, 2, kWarpedSize});
  std::vector<CrowdPhoto> photos;
  for (int i = 0; i < faces.size(); ++i)
    photos.push_back({faces.images[i].original.get(), shipped_crowd().shape, i / 2});
  const std::string bytes = to_bytes(learn_crowd(photos, 2));
  Crowd crowd = parse_crowd(bytes);
  EXPECT_THAT(crowd.block_weights, testing::Each(testing::AllOf(testing::Gt(-1), testing::Lt(1))));
  crowd.block_weights.assign(kPooledBlocks, 1);
  EXPECT_NEAR(dot(crowd.filters.first.row(0), crowd.filters.first.row(0)), 1, 1e-5);
  EXPECT_NEAR(dot(crowd.filters.first.row(0), crowd.filters.first.row(1)), 0, 1e-5);

  // The mean, plus one unit of the first component and one along a single feature.
  std::vector<float> component;
  for (const std::int8_t step : crowd.components.row(0)) component.push_back(step * crowd.steps[0]);
  std::vector<float> face = crowd.mean;
  for (int i = 0; i < kPatchFeatures; ++i) face[i] += component[i];
  face[0] += 1;
  const std::vector<float> rest = without_crowd(face, crowd);
  EXPECT_LT(crowd.kept[0], 0.8);
  EXPECT_NEAR(dot(rest, component) / rest[0], crowd.kept[0], 0.02);
  EXPECT_THAT([&] { parse_crowd(bytes.substr(0, 1000)); },
              test::refuses(ErrorKind::Damaged, "cut short"));
}

TEST(Crowd, AFacesConditionsAreItsWeightsOnTheLeadingComponents) {
  const Crowd& crowd = shipped_crowd();
  std::vector<float> face = crowd.mean;
  for (int i = 0; i < kPatchFeatures; ++i)
    face[i] += 0.5F * crowd.steps[3] * crowd.components(3, i);
  const std::vector<float> conditions = conditions_of(face, crowd);
  EXPECT_NEAR(conditions[3], 0.5, 1e-3);
  EXPECT_NEAR(dot(conditions, conditions), 0.25, 1e-3);
}

TEST(Crowd, ShipsInUnderNineMegabytes) { EXPECT_LT(to_bytes(shipped_crowd()).size(), 9'000'000); }

}  // namespace
}  // namespace eigenface
