#include <algorithm>
#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/images/planes.h"
#include "core/project/enrolment.h"
#include "core/project/heads.h"
#include "core/project/image_names.h"
#include "core/project/kept_pictures.h"
#include "core/recognition/face_check.h"
#include "core/recognition/preparation.h"
#include "core/recognition/recognizer.h"

namespace eigenface {
namespace {

/// Whether the next training will. The options may have changed since the model was made.
bool will_crop_faces(const Project& project, const std::vector<FaceImage>& images,
                     const FaceFinder& finder) {
  if (project.options.preset == Preset::Auto && !project.options.crop && project.model)
    return project.model->recipe.crop == Crop::Face;
  return crops_faces(project.options, {images}, finder);
}

/// Recognises the picture on the current model. A photo for a model of cropped faces is replaced by
/// its framed face, since that model's recipe would otherwise take the whole photo.
Recognition meet(const Recognizer& recognizer, FaceImage& image, bool will_crop,
                 std::vector<Message>& warnings) {
  const std::vector<Recognition> faces =
      image.location ? std::vector{recognizer.recognize_at(*image.original, *image.location)}
                     : recognizer.recognize(*image.original);
  if (faces.size() > 1) warnings.push_back(several_faces_found(image.name, faces.size()));
  if (faces[0].reframed && !will_crop) {
    image.original =
        std::make_shared<GreyImage>(recognizer.frame(*image.original, *faces[0].location));
    image.location.reset();
    if (image.colour) {
      image.colour = std::make_shared<ColourImage>(
          to_colour(recognizer.frame(to_planes(*image.colour), *faces[0].location)));
    }
  }
  return faces[0];
}

/// A frame has no file, so it is numbered after the person's other pictures.
void name_frames(std::vector<FaceImage>& images, const std::string& person, const FaceSet& faces) {
  auto number = std::ranges::count(faces.images, person, &FaceImage::person);
  for (FaceImage& image : images) {
    const std::string name = safe_file_name(person) + '/' + std::to_string(++number) + ".png";
    if (image.name.empty()) image.name = name;
  }
}

void warn_of_duplicates(FaceSet earlier, Newcomer& newcomer) {
  for (const FaceImage& image : newcomer.images) {
    if (const FaceImage* twin = find_twin(earlier, image)) {
      newcomer.warnings.push_back(Message::tr("{0} is a duplicate of {1}, already enrolled as {2}.")
                                      .with(image.name, twin->name, twin->person));
    }
    earlier.images.push_back(image);
  }
}

void warn_of_namesake(const Project& project, const std::string& person, Newcomer& newcomer) {
  const std::vector<std::string> people = people_of(project);
  const auto namesake = std::ranges::find(people, folded_in_place(person), folded_in_place);
  if (namesake == people.end() || std::ranges::count(people, person) > 0) return;
  newcomer.warnings.push_back(
      Message::tr("“{0}” differs from “{1}” only in its capitals, but counts as another person.")
          .with(person, *namesake));
}

}  // namespace

Newcomer examine_newcomer(const Project& project, const std::string& name,
                          std::vector<FaceImage> images, const FaceFinder& finder, const Job& job) {
  const std::string person = checked_name(name);
  Newcomer newcomer;
  const bool crops = will_crop_faces(project, images, finder);
  name_frames(images, person, project.faces);
  images = only_heads(std::move(images), crops ? Crop::Face : Crop::None, finder, newcomer.warnings,
                      job);
  std::optional<Recognizer> recognizer;
  if (project.model) recognizer.emplace(*project.model, finder);

  std::map<std::string, int> taken_for;
  bool was_recognised = false;
  for (FaceImage& image : images) {
    job.throw_if_stopped();
    image.person = person;
    if ((crops && !image.location) || is_blank(*image.original)) {
      newcomer.skipped.push_back({image.name, no_face_found()});
      continue;
    }
    if (recognizer) {
      const Recognition result = meet(*recognizer, image, crops, newcomer.warnings);
      was_recognised |= result.verdict == Verdict::Known && result.person == person;
      if (result.verdict == Verdict::Known && result.person != person) {
        ++taken_for[result.person];
        newcomer.taken_for[static_cast<int>(&image - images.data())] = result.person;
      }
      // A small or unusual set judges poorly what a face is, so the user has the last word.
      if (result.verdict == Verdict::NotAFace) {
        newcomer.warnings.push_back(Message::tr("{0}: {1}").with(image.name, result.explanation));
      }
    }
    newcomer.images.push_back(std::move(image));
  }
  warn_of_duplicates(project.faces, newcomer);
  for (const auto& [other, count] : taken_for) {
    newcomer.warnings.push_back(
        Message::tr("{0} looks like {1}, who is already enrolled, in {2} of {3} pictures.")
            .with(person, other, count, newcomer.images.size()));
  }
  if (recognizer && !was_recognised && !newcomer.images.empty() &&
      std::ranges::count(project.model->gallery->entries, person, &GalleryEntry::person) > 0) {
    newcomer.warnings.push_back(Message::tr("This face does not match the {0} who is already "
                                            "enrolled. If it is someone else, use another name.")
                                    .with(person));
  }
  warn_of_namesake(project, person, newcomer);
  return newcomer;
}

Project with_newcomer(Project project, const Newcomer& newcomer) {
  std::set<std::string> taken = names_in(project.faces);
  for (const FaceImage& image : newcomer.images) {
    FaceImage& added = project.faces.images.emplace_back(image);
    added.name = claim_path(image.name, taken);
    added.origin = Origin::Enrolled;
    if (image.location) settle_on_cropping(project.options);
    if (std::exchange(project.faces.generated, false))
      project.faces.credit = Message::tr("Some of these faces are generated.").text();
  }
  return project;
}

}  // namespace eigenface
