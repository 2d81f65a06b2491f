#include "core/project/heads.h"

#include <algorithm>

#include "core/images/opencv_view.h"
#include "core/project/kept_pictures.h"
#include "core/recognition/preparation.h"

namespace eigenface {
namespace {

cv::Rect bounds_of(const GreyImage& picture) {
  return {0, 0, picture.size.width, picture.size.height};
}

cv::Rect rect_of(const Box& box) { return {box.x, box.y, box.width, box.height}; }

/// The face's box, as far as it lies in the picture.
cv::Rect face_in(const FaceImage& image) {
  return rect_of(image.location->box) & bounds_of(*image.original);
}

/// The same with room for ears, hair and chin, also when the head is tilted.
cv::Rect head_in(const FaceImage& image) {
  const Box& box = image.location->box;
  const int around = 2 * box.width / 5;
  const int above = box.width / 2;
  return cv::Rect(box.x - around, box.y - above, box.width + 2 * around,
                  box.height + above + around) &
         bounds_of(*image.original);
}

bool is_all_head(const FaceImage& image) {
  return head_in(image).area() >= 0.8 * bounds_of(*image.original).area();
}

bool is_same_face(const cv::Rect& a, const cv::Rect& b) {
  return a.contains((b.tl() + b.br()) / 2) || b.contains((a.tl() + a.br()) / 2);
}

std::string_view part_of_row(const GreyImage& picture, int y, int left, int width) {
  return {view(picture).ptr<char>(y) + left, static_cast<std::size_t>(width)};
}

/// Whether the very pixels of the head's face lie at the probe's. Their boxes may differ, since
/// one can be moved by hand, so the face's middle row is searched for.
bool was_cut_from(const FaceImage& head, const FaceImage& probe) {
  const cv::Rect face = face_in(head);
  const cv::Rect place = face_in(probe);
  if (face.empty() || face.width > 2 * place.width || place.width > 2 * face.width) return false;
  const GreyImage& picture = *probe.original;
  const auto middle = part_of_row(*head.original, face.y + face.height / 2, face.x, face.width);
  for (int y = place.y + place.height / 4; y < place.y + 3 * place.height / 4; ++y) {
    const auto row = part_of_row(picture, y, 0, picture.size.width);
    for (std::size_t x = 0; (x = row.find(middle, x)) != std::string_view::npos; ++x) {
      const cv::Rect found({static_cast<int>(x), y - face.height / 2}, face.size());
      if ((found & bounds_of(picture)) == found && is_same_face(found, place) &&
          cv::norm(view(picture)(found), view(*head.original)(face), cv::NORM_INF) == 0) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

FaceImage cut_out_head(FaceImage image, std::span<const Box> faces) {
  const cv::Rect own = face_in(image);
  const cv::Rect kept = head_in(image);
  std::vector<cv::Rect> others;
  for (const Box& box : faces) {
    const cv::Rect part = rect_of(box) & kept;
    if (!part.empty() && !is_same_face(rect_of(box), own)) others.push_back(part - kept.tl());
  }
  if (own.empty() || (others.empty() && is_all_head(image))) return image;

  const auto cut = [&]<typename Picture>(const Picture& picture, int channels) {
    const cv::Mat whole = cv::Mat(picture.pixels).reshape(channels, picture.size.height);
    const cv::Mat head = whole(kept).clone();
    for (const cv::Rect& other : others) head(other).setTo(cv::Scalar::all(128));
    whole(own).copyTo(head(own - kept.tl()));
    auto result = std::make_shared<Picture>();
    result->size = {kept.width, kept.height};
    result->pixels.assign(head.data, head.data + head.total() * channels);
    return result;
  };
  image.original = cut(*image.original, 1);
  if (image.colour) image.colour = cut(*image.colour, 3);

  FaceLocation& location = *image.location;
  location.box.x -= kept.x;
  location.box.y -= kept.y;
  if (location.eyes) {
    for (Point* eye : {&location.eyes->left, &location.eyes->right}) {
      *eye = {eye->x - kept.x, eye->y - kept.y};
    }
  }
  return image;
}

std::vector<FaceImage> only_heads(std::vector<FaceImage> images, Crop crop,
                                  const FaceFinder& finder, std::vector<Message>& notes,
                                  const Job& job) {
  const auto trim = [&](int i) {
    if (images[i].location && !is_all_head(images[i]))
      images[i] = cut_out_head(images[i], finder.find_boxes(*images[i].original));
  };
  parallel_for(static_cast<int>(images.size()), job, trim, Message::tr("Finding faces"));
  if (crop == Crop::None) return images;
  return locate_faces({std::move(images)}, finder, notes, job, cut_out_head).images;
}

bool holds_whole_photos(const Project& project) {
  return project.model && project.model->recipe.crop == Crop::Face &&
         std::ranges::any_of(project.faces.images, [](const FaceImage& image) {
           return image.location && !face_in(image).empty() && !is_all_head(image);
         });
}

void take_picture(FaceImage& image, const FaceImage& other) {
  image.original = other.original;
  image.colour = other.colour;
  image.location = other.location;
}

const FaceImage* find_twin(const FaceSet& faces, const FaceImage& probe) {
  const FaceImage reduced = reduced_photo({{}, {}, probe.original});
  const FaceImage* twin = nullptr;
  for (const FaceImage& image : faces.images) {
    const bool is_twin =
        image.location && probe.location
            ? was_cut_from(image, probe)
            : *image.original == *probe.original || *image.original == *reduced.original;
    if (is_twin && (!twin || twin->held_out)) twin = &image;
  }
  return twin;
}

}  // namespace eigenface
