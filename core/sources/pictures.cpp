#include "core/sources/pictures.h"

#include "core/base/limits.h"
#include "core/images/codec.h"
#include "core/images/opencv_view.h"
#include "core/images/planes.h"
#include "core/images/transform.h"

namespace eigenface {
namespace {

Image transposed(const Image& plane) { return to_grey_image(view(plane).t()); }

}  // namespace

FaceImage face_of(Image planes, bool keeps_colour) {
  if (plane_count(planes) == 1) return make_face_image({}, {}, std::move(planes));
  FaceImage face = make_face_image({}, {}, luminance(planes));
  if (!keeps_colour) return face;
  ColourImage colour = to_colour(planes);
  if (colour.size != face.original->size) colour = cover(colour, face.original->size);
  if (has_colour(colour)) face.colour = std::make_shared<const ColourImage>(std::move(colour));
  return face;
}

FaceImage decode_face(std::string_view bytes, bool keeps_colour, const std::string& name) {
  FaceImage face = make_face_image({}, {}, decode_image(bytes, name, limits::kKeptPixels));
  if (!keeps_colour) return face;
  ColourImage colour = decode_colour_image(bytes, name, limits::kKeptPixels);
  if (has_colour(colour)) face.colour = std::make_shared<const ColourImage>(std::move(colour));
  return face;
}

FaceImage read_face(const std::filesystem::path& path, bool keeps_colour) {
  return decode_face(read_picture_file(path), keeps_colour, path.string());
}

Image read_planes(const std::filesystem::path& path, bool keeps_colour) {
  if (!keeps_colour) return read_image(path);
  const ColourImage colour = read_colour_image(path);
  if (has_colour(colour)) return to_planes(colour);
  return read_image(path);
}

void transpose(FaceSet& faces) {
  for (FaceImage& image : faces.images) {
    image.original = std::make_shared<const GreyImage>(transposed(*image.original));
    if (!image.colour) continue;
    image.colour = std::make_shared<const ColourImage>(
        to_colour(each_plane(to_planes(*image.colour), transposed)));
  }
}

}  // namespace eigenface
