#include "core/project/kept_pictures.h"

#include <algorithm>
#include <map>
#include <string_view>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/images/transform.h"
#include "core/project/heads.h"
#include "core/recognition/plan.h"
#include "core/recognition/preparation.h"

namespace eigenface {
namespace {

bool is_coloured(const FaceImage& image) { return image.colour != nullptr; }

bool is_located(const FaceImage& image) { return image.location.has_value(); }

void fetch_colours(FaceSet& faces, const FaceFinder& finder, const Job& job) {
  // The source's pictures, in each form that a project may have kept of them.
  const std::vector<FaceImage> whole = read_source_again(faces, {.color = true}, job);
  std::vector<Message> known_already;
  std::vector<FaceImage> again;
  if (std::ranges::any_of(faces.images, is_located) && std::ranges::any_of(whole, is_coloured))
    again = only_heads(whole, Crop::Face, finder, known_already, job);
  for (const FaceImage& image : whole) again.insert(again.end(), {image, reduced_photo(image)});

  // Names change when a person is renamed, so the pixels tell which image is which.
  std::multimap<std::string_view, const FaceImage*> loaded;
  for (const FaceImage& image : again) loaded.emplace(pixels_of(image), &image);
  std::vector<std::string> lost;
  for (FaceImage& image : faces.images) {
    auto [same, end] = loaded.equal_range(pixels_of(image));
    if (same == end && !image.colour) lost.push_back(image.name);
    for (; same != end; ++same) {
      // Two colours can have one grey, and then the name decides.
      const FaceImage& twin = *same->second;
      if (twin.original->size == image.original->size && (!image.colour || twin.name == image.name))
        image.colour = twin.colour;
    }
  }
  if (lost.empty() || std::ranges::none_of(faces.images, is_coloured)) return;
  throw Error(ErrorKind::Unsupported,
              Message::tr("Pictures that were kept only in grey would be mixed with colour ones: "
                          "{0}, such as {1}.")
                  .with(lost.size(), lost.front()),
              Message::tr("Stay with grey, or start again from the photos in colour."));
}

}  // namespace

std::vector<FaceImage> read_source_again(const FaceSet& faces, const SourceOptions& options,
                                         const Job& job) try {
  if (faces.source.empty()) return {};
  return load_faces(faces.source, with_choices(options, faces.import_choices), job).images;
} catch (const Error&) {
  job.throw_if_stopped();
  return {};
}

bool crops_faces(const RecipeOptions& options, const FaceSet& faces, const FaceFinder& finder) {
  const RecipeOptions asked = with_preset_applied(options);
  if (asked.crop || asked.preset != Preset::Auto) return asked.crop == Crop::Face;
  return looks_uncropped(faces, finder);
}

void settle_on_cropping(RecipeOptions& options) {
  if (options.preset == Preset::Auto && !options.crop) options.crop = Crop::Face;
}

FaceImage reduced_photo(FaceImage image) {
  const Size size = reduced_size(image.original->size, limits::kKeptWholePixels);
  if (size == image.original->size || image.location) return image;
  image.original = std::make_shared<const GreyImage>(cover(*image.original, size));
  if (image.colour) image.colour = std::make_shared<const ColourImage>(cover(*image.colour, size));
  return image;
}

Project with_pictures_for_recipe(Project project, const FaceFinder& finder,
                                 std::vector<Message>& notes, const Job& job) {
  std::vector<FaceImage>& images = project.faces.images;
  const std::optional<Model>& before = project.model;
  const bool was_grey =
      std::ranges::none_of(images, is_coloured) || (before && !before->recipe.color);
  if (project.options.color.value_or(false) && was_grey &&
      !std::ranges::all_of(images, is_coloured))
    fetch_colours(project.faces, finder, job);

  if (crops_faces(project.options, project.faces, finder)) {
    project.faces = locate_faces(std::move(project.faces), finder, notes, job, cut_out_head);
    settle_on_cropping(project.options);
  } else if ((!before || before->recipe.crop == Crop::Face) &&
             project.options.size.value_or(Size{}).area() < limits::kKeptWholePixels) {
    parallel_for(project.faces.size(), job,
                 [&](int i) { images[i] = reduced_photo(std::move(images[i])); });
  }
  return project;
}

}  // namespace eigenface
