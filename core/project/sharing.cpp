#include "core/project/sharing.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/project/kept_pictures.h"

namespace eigenface {

std::vector<PersonToShare> people_to_share(const FaceSet& faces, const Job& job) {
  // By person and name. Pixels would not do, as a project may keep only heads.
  std::set<std::pair<std::string, std::string>> listing;
  if (std::ranges::count(faces.images, Origin::Unrecorded, &FaceImage::origin) > 0) {
    for (const FaceImage& image : read_source_again(faces, {}, job))
      listing.emplace(image.person, image.name);
  }
  std::map<std::string, PersonToShare, decltype(&natural_less)> by_name(natural_less);
  for (const FaceImage& image : faces.images) {
    PersonToShare& person =
        by_name.try_emplace(image.person, PersonToShare{image.person}).first->second;
    ++person.pictures;
    // Each of the source's pictures vouches for one of the project's.
    person.is_of_source &= image.origin == Origin::Unrecorded
                               ? listing.erase({image.person, image.name}) > 0
                               : image.origin == Origin::Source;
  }
  std::vector<PersonToShare> people;
  for (const auto& [name, person] : by_name) people.push_back(person);
  return people;
}

Project only_people(const Project& project, const std::set<std::string>& people) {
  FaceSet faces{.images = project.faces.images,
                .credit = project.faces.credit,
                .generated = project.faces.generated};
  std::erase_if(faces.images,
                [&](const FaceImage& image) { return !people.contains(image.person); });
  return {std::move(faces), project.options};
}

}  // namespace eigenface
