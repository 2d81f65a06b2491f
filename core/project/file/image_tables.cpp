#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "core/images/codec.h"
#include "core/project/file/tables.h"

namespace eigenface::project_format {
namespace {

/// Small faces are the many, and compressing them would take longer than training on them.
constexpr std::int64_t kMostRawPixels = 65536;
/// Images encoded together: enough for all cores, and little memory.
constexpr int kBatch = 64;

/// Only such a project has the table of colours.
bool keeps_colour(const Project& project) {
  return project.options.color.value_or(false) || (project.model && project.model->recipe.color);
}

void write_locations(Database& database, const FaceSet& faces) {
  Statement insert(database, "INSERT INTO locations VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (int id = 0; id < faces.size(); ++id) {
    if (!faces.images[id].location) continue;
    const auto& [box, eyes] = *faces.images[id].location;
    if (eyes) {
      insert.run(id, box.x, box.y, box.width, box.height, eyes->left.x, eyes->left.y, eyes->right.x,
                 eyes->right.y);
    } else {
      insert.run(id, box.x, box.y, box.width, box.height);
    }
  }
}

void read_locations(Database& database, FaceSet& faces) {
  Statement row(database,
                "SELECT image, x, y, width, height, left_eye_x, left_eye_y, right_eye_x, "
                "right_eye_y FROM locations");
  Box box;
  std::optional<double> left_x, left_y, right_x, right_y;
  for (int id = 0;
       row.next(id, box.x, box.y, box.width, box.height, left_x, left_y, right_x, right_y);) {
    database.require(id >= 0 && id < faces.size(), "locations");
    faces.images[id].location = FaceLocation{box, {}};
    if (left_x && left_y && right_x && right_y)
      faces.images[id].location->eyes = Eyes{{*left_x, *left_y}, {*right_x, *right_y}};
  }
}

/// A picture's rows, before they are decoded.
struct StoredImage {
  GreyImage grey;  ///< Its `pixels` are in the encoding.
  std::string encoding;
  std::vector<char> colour_png;
};

void decode(const Database& database, StoredImage stored, FaceImage& image) {
  database.require(stored.encoding == "raw" || stored.encoding == "png", "images");
  const Size size = stored.grey.size;
  const std::vector<std::uint8_t>& bytes = stored.grey.pixels;
  if (stored.encoding == "png")
    stored.grey = decode_image({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, "");
  database.require(stored.grey.size == size, "images");
  image.original = std::make_shared<const GreyImage>(std::move(stored.grey));
  if (stored.colour_png.empty()) return;
  image.colour = std::make_shared<const ColourImage>(
      decode_colour_image({stored.colour_png.data(), stored.colour_png.size()}, ""));
}

}  // namespace

void write_images(Database& database, const Project& project, const Job& job) {
  const FaceSet& faces = project.faces;
  if (keeps_colour(project))
    database.execute("CREATE TABLE colours (image INTEGER PRIMARY KEY, png BLOB NOT NULL)");
  Statement insert(database, "INSERT INTO images VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
  for (int first = 0; first < faces.size(); first += kBatch) {
    job.report(Message::tr("Saving the project"), static_cast<double>(first) / faces.size());
    const int count = std::min(kBatch, faces.size() - first);
    std::vector<std::string> greys(count), colours(count);
    parallel_for(count, job, [&](int i) {
      const FaceImage& image = faces.images[first + i];
      if (image.original->size.area() > kMostRawPixels) greys[i] = encode_png(*image.original);
      if (image.colour && keeps_colour(project)) colours[i] = encode_png(*image.colour);
    });
    for (int i = 0; i < count; ++i) {
      const FaceImage& image = faces.images[first + i];
      const bool raw = greys[i].empty();
      insert.run(first + i, image.name, image.person, image.held_out, image.original->size,
                 std::string(raw ? "raw" : "png"),
                 raw ? std::as_bytes(std::span(image.original->pixels))
                     : std::as_bytes(std::span(greys[i])),
                 image.origin == Origin::Unrecorded
                     ? std::nullopt
                     : std::optional(image.origin == Origin::Enrolled));
      if (!colours[i].empty())
        Statement(database, "INSERT INTO colours VALUES (?, ?)")
            .run(first + i, std::span(colours[i]));
    }
  }
  write_locations(database, faces);
}

void read_images(Database& database, Project& project, const Job& job) {
  FaceSet& faces = project.faces;
  const char* origin = database.value_of<int>("PRAGMA user_version") < 3 ? "NULL" : "enrolled";
  const char* colour = keeps_colour(project) ? "SELECT png FROM colours WHERE image = id" : "NULL";
  Statement row(database, fmt::format("SELECT id, name, person, held_out, size, encoding, pixels, "
                                      "{}, ifnull(({}), x'') AS png FROM images ORDER BY id",
                                      origin, colour));
  std::vector<StoredImage> all;
  StoredImage stored;
  FaceImage image;
  std::optional<bool> enrolled;
  for (int id = 0; row.next(id, image.name, image.person, image.held_out, stored.grey.size,
                            stored.encoding, stored.grey.pixels, enrolled, stored.colour_png);) {
    job.throw_if_stopped();
    database.require(id == faces.size(), "images");
    image.origin = Origin::Unrecorded;
    if (enrolled) image.origin = *enrolled ? Origin::Enrolled : Origin::Source;
    faces.images.push_back(image);
    all.push_back(std::exchange(stored, {}));
  }
  parallel_for(
      faces.size(), job, [&](int i) { decode(database, std::move(all[i]), faces.images[i]); },
      Message::tr("Opening the project"));
  read_locations(database, faces);
}

}  // namespace eigenface::project_format
