#include <iostream>

#include "core/base/files.h"
#include "core/features/crowd_training.h"
#include "core/recognition/preparation.h"
#include "core/sources/source.h"

namespace eigenface {
namespace {

/// As many as fit in 6 MB.
constexpr int kComponents = 200;

void rebuild_crowd(const std::string& source, const std::string& output) {
  const FaceFinder finder;
  if (!finder.can_find_eyes()) throw std::runtime_error("The landmark model is missing.");
  std::vector<Message> notes;
  const FaceSet faces = locate_faces(load_faces(source), finder, notes);

  std::vector<CrowdPhoto> photos;
  const std::vector<std::vector<int>> people = images_by_person(faces);
  for (int person = 0; person < std::ssize(people); ++person) {
    for (const int i : people[person]) {
      const FaceImage& image = faces.images[i];
      if (!image.location) continue;
      photos.push_back(
          {image.original.get(), finder.find_landmarks(*image.original, *image.location), person});
    }
  }
  if (photos.size() < 5 * kComponents)
    throw std::runtime_error("A crowd needs at least 1,000 named photos.");
  write_file(output, to_bytes(learn_crowd(photos, kComponents)));
  std::cout << "Learned from " << photos.size() << " photos of " << people.size() << " people.\n";
}

}  // namespace
}  // namespace eigenface

int main(int argc, char** argv) try {
  if (argc != 3) {
    std::cerr << "Usage: eigenface-crowd SOURCE OUTPUT\n";
    return 2;
  }
  eigenface::rebuild_crowd(argv[1], argv[2]);
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
