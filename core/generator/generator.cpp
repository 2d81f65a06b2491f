#include "core/generator/generator.h"

#include <fmt/format.h>

#include <memory>
#include <string>

#include "core/base/error.h"
#include "core/generator/looks.h"
#include "core/generator/portrait.h"

namespace eigenface {
namespace {

constexpr int kMostGeneratedImages = 1'000'000;
constexpr std::int64_t kMostGeneratedPixels = 4'000'000'000;

void check_amount(const GeneratorOptions& options) {
  const std::int64_t count = std::int64_t{options.people} * options.images;
  if (count > kMostGeneratedImages || count * options.size.area() > kMostGeneratedPixels) {
    throw Error(ErrorKind::TooLarge,
                Message::tr("At most {0} faces, with {1} pixels in all, can be generated at once.")
                    .with(kMostGeneratedImages, kMostGeneratedPixels),
                Message::tr("Ask for fewer or smaller faces."));
  }
}

/// Each person (image 0) and each of their images has random numbers of its own.
std::uint64_t seed_for(std::uint64_t seed, std::uint64_t person, std::uint64_t image) {
  return seed * 0x9E3779B97F4A7C15U + (person << 32) + image;
}

FaceImage generate_face(const GeneratorOptions& options, int person_number, int image_number) {
  const auto person = generator::random_person(seed_for(options.seed, person_number, 0));
  const auto conditions =
      generator::random_conditions(person, seed_for(options.seed, person_number, image_number));
  const std::string name = fmt::format("person{:02}", person_number);
  return {.name = fmt::format("{}/{:02}.png", name, image_number),
          .person = name,
          .original = std::make_shared<const GreyImage>(
              generator::paint_portrait(person, conditions, options.size))};
}

}  // namespace

void label_as_generated(FaceSet& faces) {
  faces.credit = Message::tr("Generated faces: none of these people exists.").text();
  faces.generated = true;
}

FaceSet generate_faces(const GeneratorOptions& options, const Job& job) {
  check_amount(options);
  const int count = options.people * options.images;
  FaceSet faces{.images = std::vector<FaceImage>(count), .source = "builtin"};
  label_as_generated(faces);
  parallel_for(
      count, job,
      [&](int index) {
        faces.images[index] =
            generate_face(options, index / options.images + 1, index % options.images + 1);
      },
      Message::tr("Drawing faces"));
  return faces;
}

}  // namespace eigenface
