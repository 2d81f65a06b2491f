#include <algorithm>
#include <map>

#include "core/project/enrolment.h"
#include "core/recognition/fitting/plan.h"
#include "core/recognition/matching/verdict.h"
#include "core/recognition/preparation.h"
#include "core/recognition/recognizer.h"

namespace eigenface {
namespace {

/// Whether the next training will. The options may have changed since the model was made.
bool crops_faces(const Project& project, const std::vector<FaceImage>& images,
                 const FaceFinder& finder) {
  const RecipeOptions asked = with_preset_applied(project.options);
  if (asked.crop || asked.preset != Preset::Auto) return asked.crop == Crop::Face;
  if (project.model) return project.model->recipe.crop == Crop::Face;
  return looks_uncropped({images}, finder);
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
  }
  return faces[0];
}

void warn_of_duplicates(const Project& project, Newcomer& newcomer) {
  std::vector<const FaceImage*> earlier;
  for (const FaceImage& image : project.faces.images) earlier.push_back(&image);
  for (const FaceImage& image : newcomer.images) {
    const auto same = [&](const FaceImage* other) { return *other->original == *image.original; };
    if (const auto twin = std::ranges::find_if(earlier, same); twin != earlier.end()) {
      newcomer.warnings.push_back(Message::tr("{0} is a duplicate of {1}, already enrolled as {2}.")
                                      .with(image.name, (*twin)->name, (*twin)->person));
    }
    earlier.push_back(&image);
  }
}

}  // namespace

Newcomer examine_newcomer(const Project& project, const std::string& name,
                          std::vector<FaceImage> images, const FaceFinder& finder, const Job& job) {
  const std::string person = checked_name(name);
  Newcomer newcomer;
  const bool crops = crops_faces(project, images, finder);
  if (crops) images = locate_faces({std::move(images)}, finder, newcomer.warnings, job).images;
  std::optional<Recognizer> recognizer;
  if (project.model) recognizer.emplace(*project.model, finder);

  std::map<std::string, int> taken_for;
  for (FaceImage& image : images) {
    job.throw_if_stopped();
    image.person = person;
    if ((crops && !image.location) || is_blank(*image.original)) {
      newcomer.skipped.push_back({image.name, no_face_found()});
      continue;
    }
    if (recognizer) {
      const Recognition result = meet(*recognizer, image, crops, newcomer.warnings);
      if (result.verdict == Verdict::Known && result.person != person) ++taken_for[result.person];
      // A small or unusual set judges poorly what a face is, so the user has the last word.
      if (result.verdict == Verdict::NotAFace) {
        newcomer.warnings.push_back(Message::tr("{0}: {1}").with(image.name, result.explanation));
      }
    }
    newcomer.images.push_back(std::move(image));
  }
  warn_of_duplicates(project, newcomer);
  for (const auto& [other, count] : taken_for) {
    newcomer.warnings.push_back(
        Message::tr("{0} looks like {1}, who is already enrolled, in {2} of {3} pictures.")
            .with(person, other, count, newcomer.images.size()));
  }
  return newcomer;
}

}  // namespace eigenface
