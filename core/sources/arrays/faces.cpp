#include "core/sources/arrays/faces.h"

#include <algorithm>

#include "core/base/platform/memory_size.h"
#include "core/images/codec.h"
#include "core/sources/listing/listing.h"
#include "core/sources/pictures.h"

namespace eigenface::arrays {
namespace {

std::vector<StoredFace> stored_faces(const std::vector<FaceBlock>& blocks) {
  std::vector<StoredFace> stored;
  double pixels = 0;
  for (const FaceBlock& block : blocks)
    stored.insert(stored.end(), block.faces.begin(), block.faces.end());
  for (const StoredFace& face : stored) pixels += static_cast<double>(face.size.area());
  listing::check_entry_count(stored.size(), "");
  if (!fits_in_memory(pixels)) throw OutOfMemory("");
  return stored;
}

void note_variables(const Variables& variables, const ArrayFile& file, const SourceOptions& options,
                    FaceSet& faces) {
  if (variables.choice.empty()) return;
  faces.import_choices["variable"] = variables.choice;
  if (variables.are_people) {
    faces.notes.push_back(Message::tr("Each array is taken as one person."));
    for (const Array& array : file.arrays) {
      if (std::ranges::count(variables.blocks, &array, &FaceBlock::array) == 0)
        faces.skipped.push_back({array.name, Message::tr("It holds no array of faces.")});
    }
  } else if (options.variable.empty()) {
    faces.notes.push_back(Message::tr("The faces are read from {0}.").with(variables.choice));
  }
}

/// Of the block that is `index` in turn; none if it stays unlabelled. The choice for a test part
/// follows that for the faces before it, after a comma.
std::vector<std::string> people_of_block(const FaceBlock& block, std::size_t index,
                                         const ArrayFile& file, const SourceOptions& options,
                                         Questions& questions, FaceSet& faces) {
  const std::vector<std::string> choices = split_at_commas(options.labels);
  const std::string wanted = index < choices.size() ? choices[index] : "";
  if (options.labels == "none" || wanted == "none" || options.per_person > 0) return {};
  const auto array = std::ranges::find(file.arrays, wanted, &Array::name);
  if (array != file.arrays.end()) labels_for(std::ssize(block.faces), *array);
  const auto earlier = faces.import_choices.find("labels");
  std::string before = earlier == faces.import_choices.end() ? "" : earlier->second;
  if (index > 0) before += ',';
  std::vector<Reading> readings = labellings_for(block, file.arrays);
  for (Reading& reading : readings) reading.value.insert(0, before);
  const std::optional<Reading> chosen = settle("labels", wanted.empty() ? "" : before + wanted,
                                               std::move(readings), options, questions);
  if (!chosen) {
    faces.notes.push_back(Message::tr("No labels were found for “{0}”. To recognise its faces, "
                                      "name the people with --labels or --per-person.")
                              .with(block.array->name));
    return {};
  }
  if (wanted.empty()) faces.notes.push_back(gives_people(*chosen));
  faces.import_choices["labels"] = chosen->value;
  return chosen->people;
}

void skip_incomplete(FaceSet& faces) {
  for (const FaceImage& image : faces.images) {
    if (!image.original)
      faces.skipped.push_back(
          {image.name, Message::tr("One of its pixels is missing or not a number.")});
  }
  std::erase_if(faces.images, [](const FaceImage& image) { return !image.original; });
  if (!faces.images.empty()) return;
  throw Error(ErrorKind::TooFewImages,
              Message::tr("Every face has a pixel that is missing or not a number."));
}

/// A face looks as smooth either way, so a test set follows its training set.
bool should_turn(const FaceSet& faces, Size size, const SourceOptions& options) {
  const bool is_square = size.width == size.height;
  const auto earlier = options.like.find("image-size");
  if (earlier != options.like.end() && earlier->second == to_string(size))
    return is_square && options.like.contains("turned");
  return (is_square || !options.image_size) && lie_on_their_side(faces.images);
}

void settle_size(FaceSet& faces, Size size, const SourceOptions& options) {
  if (should_turn(faces, size, options)) {
    transpose(faces);
    std::swap(size.width, size.height);
    faces.import_choices["turned"] = "yes";
  }
  faces.import_choices["image-size"] = to_string(size);
  if (!options.image_size) {
    faces.notes.push_back(
        Message::tr("No size is stored with the pixels. They are read as faces {0} wide and {1} "
                    "high; if those look wrong, use --image-size or --transpose.")
            .with(size.width, size.height));
  } else if (size.width > size.height && !options.transpose) {
    faces.notes.push_back(Message::tr("The width comes first, so the faces are {0} wide and {1} "
                                      "high. If they lie on their side, use --image-size {1}x{0}.")
                              .with(size.width, size.height));
  }
}

}  // namespace

FaceSet faces_in(const ArrayFile& file, const SourceOptions& options, Questions& questions,
                 const Job& job) {
  questions.guessed = true;
  questions.options.insert({"labels", "image-size"});
  const Variables variables = choose_variables(file, options, questions);
  const std::vector<FaceBlock>& blocks = variables.blocks;
  FaceSet faces{.images = {}, .notes = file.notes};
  note_variables(variables, file, options, faces);
  make_pictures(stored_faces(blocks), options, faces, job);
  auto image = faces.images.begin();
  for (std::size_t b = 0; b < blocks.size(); ++b) {
    const std::string& name = blocks[b].array->name;
    const std::vector<bool> marked = marked_for_test(std::ssize(blocks[b].faces), file.arrays);
    const std::vector<std::string> people =
        variables.are_people ? std::vector(marked.size(), name)
                             : people_of_block(blocks[b], b, file, options, questions, faces);
    for (std::size_t i = 0; i < marked.size(); ++i, ++image) {
      image->name = name + '/' + std::to_string(i + 1);
      image->held_out = (b > 0 && !variables.are_people) || marked[i];
      if (i < people.size()) image->person = people[i];
    }
  }
  skip_incomplete(faces);
  if (blocks[0].is_flat) settle_size(faces, blocks[0].faces[0].size, options);
  return faces;
}

}  // namespace eigenface::arrays
