#include <algorithm>
#include <map>
#include <sstream>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/sources/arrays/faces.h"
#include "core/sources/words.h"

namespace eigenface::arrays {
namespace {

/// From scalars such as `height` and `width`, where a file has them.
std::optional<Size> stored_size(const ArrayFile& file) {
  const auto side = [&](std::initializer_list<std::string_view> names) {
    for (const Array& array : file.arrays) {
      const std::vector<std::string> words = words_of(array.name);
      if (!array.numbers.read || array.count() != 1 || words.empty()) continue;
      const double length = array.numbers[0];
      if (is_one_of(words.back(), names) && length >= 1 && length <= limits::kPictureSide)
        return static_cast<int>(length);
    }
    return 0;
  };
  const Size size{side({"w", "width", "cols"}), side({"h", "height", "rows"})};
  return size.area() > 0 ? std::optional(size) : std::nullopt;
}

/// A size that is stored, or that of the set which this one is to test, is tried first.
std::vector<FaceBlock> all_blocks(const ArrayFile& file, const SourceOptions& options) {
  Hints hints{options.image_size, label_counts(file.arrays)};
  if (options.labels == "first") hints.label_end = Hints::End::First;
  if (options.labels == "last") hints.label_end = Hints::End::Last;
  Hints as_stored = hints;
  if (!hints.size) {
    const bool is_like = options.like.contains("image-size");
    as_stored.size = is_like ? parse_size(options.like.at("image-size")) : stored_size(file);
  }
  std::vector<FaceBlock> blocks;
  for (const Array& array : file.arrays) {
    std::optional<FaceBlock> block = find_faces(array, as_stored);
    if (!block && as_stored.size != hints.size) block = find_faces(array, hints);
    if (block) blocks.push_back(std::move(*block));
  }
  return blocks;
}

/// The same whichever way its pixels are ordered.
double fingerprint(const StoredFace& face) {
  double sum = 0;
  for (int y = 0; y < face.size.height; ++y) {
    for (int x = 0; x < face.size.width; ++x) {
      sum += (*face.numbers)[face.start + y * face.y_step + x * face.x_step];
    }
  }
  return sum;
}

/// scikit-learn has each set twice, as `images` and flattened as `data`.
bool is_flattened_copy(const FaceBlock& flat, const std::vector<FaceBlock>& blocks) {
  return flat.is_flat && std::ranges::any_of(blocks, [&](const FaceBlock& other) {
           if (other.is_flat || other.faces.size() != flat.faces.size()) return false;
           const double sum = fingerprint(other.faces.back());
           return std::abs(fingerprint(flat.faces.back()) - sum) <= 1e-6 * std::abs(sum);
         });
}

[[noreturn]] void refuse_faceless(const ArrayFile& file, const SourceOptions& options,
                                  const std::vector<Array>& arrays) {
  if (file.obstacle && options.variable.empty()) throw Error(*file.obstacle);
  std::vector<std::string> descriptions;
  for (const Array& array : arrays) descriptions.push_back(described(array));
  const std::string shapes = listed(descriptions);
  const auto may_be_faces = [](const Array& array) {
    return !array.cells.empty() || (array.numbers.read && !array.is_vector());
  };
  if (std::ranges::none_of(arrays, may_be_faces)) {
    throw Error(ErrorKind::TooFewImages, Message::tr("It holds no array of faces."),
                arrays.empty() ? Message() : Message::tr("Its arrays are: {0}.").with(shapes));
  }
  if (options.image_size) {
    throw NeedsChoice("image-size", {ErrorKind::BadOption,
                                     Message::tr("Faces of {0}, or {1} pixels, do not fit {2}.")
                                         .with(to_string(*options.image_size),
                                               options.image_size->area(), shapes),
                                     Message::tr("Give another --image-size, or none.")});
  }
  throw NeedsChoice(
      "image-size",
      {ErrorKind::Unsupported,
       Message::tr("Its numbers do not look like pictures of any size: {0}.").with(shapes),
       Message::tr("If they are, give their size with --image-size WxH. A table of numbers is for "
                   "“eigenface pca”.")});
}

/// One array for training, and those that are tests.
std::optional<Reading> as_parts(const std::vector<Reading>& arrays) {
  std::map<Part, std::vector<std::string>> names;
  for (const Reading& array : arrays) {
    if (array.fits) names[part_named(array.value)].push_back(array.value);
  }
  if (names[Part::Training].size() != 1 || names[Part::Test].empty()) return std::nullopt;
  std::string all = names[Part::Training][0];
  for (const std::string& name : names[Part::Test]) all += ',' + name;
  return Reading{all, Message(all)};
}

/// `ann.npy` beside `bob.npy` holds a person. `faces_1.npy` may as well hold a batch.
bool is_someones_file(const FaceBlock& block) {
  const std::string& name = block.array->name;
  const std::string word = name.substr(0, name.find_first_of(kDigits));
  return block.labellings.empty() && !is_role(word) && word.find("batch") == std::string::npos &&
         words_of(word) != std::vector<std::string>{"x"};
}

std::vector<Reading> readings_of_blocks(const ArrayFile& file,
                                        const std::vector<FaceBlock>& blocks) {
  std::vector<Reading> readings;
  for (const FaceBlock& block : blocks) {
    readings.push_back({block.array->name,
                        Message(described(*block.array)),
                        {},
                        !is_flattened_copy(block, blocks)});
  }
  const auto is_like_first = [&](const FaceBlock& block) {
    return block.faces[0].size == blocks[0].faces[0].size;
  };
  std::optional<Reading> whole = as_parts(readings);
  bool is_plain = whole.has_value();
  if (!whole && std::ranges::count(readings, true, &Reading::fits) > 1 &&
      std::ranges::all_of(blocks, is_like_first)) {
    whole = {"each", Message::tr("Each array is one person")};
    is_plain = file.is_many_files && blocks.size() == file.arrays.size() &&
               std::ranges::all_of(blocks, is_someones_file);
  }
  for (Reading& reading : readings) reading.fits &= !is_plain;
  if (whole) readings.insert(readings.begin(), *whole);
  return readings;
}

}  // namespace

Variables choose_variables(const ArrayFile& file, const SourceOptions& options,
                           Questions& questions) {
  const std::vector<FaceBlock> blocks = all_blocks(file, options);
  if (blocks.empty()) refuse_faceless(file, options, file.arrays);
  if (blocks.size() == 1 && options.variable.empty()) return {"", blocks};
  const std::vector<Reading> readings = readings_of_blocks(file, blocks);
  const auto settled = [&](const std::string& wanted) {
    const auto array = std::ranges::find(file.arrays, wanted, &Array::name);
    if (array != file.arrays.end() && !array->is_vector() &&
        std::ranges::count(readings, wanted, &Reading::value) == 0)
      refuse_faceless(file, options, {*array});
    return settle("variable", wanted, readings, options, questions)->value;
  };
  Variables chosen{options.variable.empty() ? settled("") : options.variable, {}};
  for (const std::string& name : split_at_commas(chosen.choice)) {
    const auto block = std::ranges::find(blocks, settled(name),
                                         [](const FaceBlock& one) { return one.array->name; });
    if (block == blocks.end()) return {chosen.choice, blocks, name == "each"};
    chosen.blocks.push_back(*block);
  }
  return chosen;
}

std::vector<std::string> split_at_commas(const std::string& text) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, ',');) parts.push_back(composed(trimmed(part)));
  return parts;
}

}  // namespace eigenface::arrays
