#include <algorithm>
#include <map>
#include <span>

#include "core/base/unicode.h"
#include "core/sources/import.h"
#include "core/sources/listing/people.h"
#include "core/sources/pictures.h"

namespace eigenface {
namespace {

void name_in_runs(std::span<FaceImage* const> images, std::size_t run) {
  for (std::size_t i = 0; i < images.size(); ++i) images[i]->person = std::to_string(i / run + 1);
}

/// A test part has its own number for each person, which follows from the number of people.
void name_by_count(FaceSet& faces, std::size_t count) {
  std::vector<FaceImage*> training, test;
  for (FaceImage& image : faces.images) (image.held_out ? test : training).push_back(&image);
  name_in_runs(training, count);
  if (training.size() % count != 0) {
    faces.notes.push_back(
        Message::tr("{0} faces do not divide into runs of {1}, so the last person has {2}.")
            .with(training.size(), count, training.size() % count));
  }
  if (test.empty()) return;
  const std::size_t people = (training.size() + count - 1) / count;
  if (people > 0 && test.size() % people == 0) return name_in_runs(test, test.size() / people);
  for (FaceImage* image : test) image->person.clear();
  faces.notes.push_back(
      Message::tr("The {0} held-out faces do not divide among {1} people, so they are unlabelled.")
          .with(test.size(), people));
}

void note_unlabelled(FaceSet& faces) {
  const auto count = std::ranges::count(faces.images, "", &FaceImage::person);
  if (count == 0 || count == faces.size()) return;  // Where all are, the reader has said why.
  faces.notes.push_back(Message::tr("{0} of {1} faces, such as {2}, are unlabelled.")
                            .with(count, faces.size(),
                                  std::ranges::find(faces.images, "", &FaceImage::person)->name));
}

bool note_namesakes(FaceSet& faces) {
  std::map<std::string, std::string> spellings;
  for (const std::string& person : people_of(faces)) {
    const auto [other, is_new] = spellings.emplace(folded_in_place(person), person);
    if (is_new) continue;
    faces.notes.push_back(
        Message::tr("“{0}” differs from “{1}” only in its capitals, but counts as another person.")
            .with(person, other->second));
    return true;
  }
  return false;
}

bool note_test_part(FaceSet& faces) {
  const auto first = std::ranges::find(faces.images, true, &FaceImage::held_out);
  if (first == faces.images.end()) return false;
  faces.notes.push_back(
      Message::tr(
          "The set comes with a test part, so {0} of its {1} faces, such as {2}, are held out.")
          .with(std::ranges::count(faces.images, true, &FaceImage::held_out), faces.size(),
                first->name));
  return true;
}

}  // namespace

void apply_overrides(FaceSet& faces, const SourceOptions& options, Questions& questions) {
  questions.options.insert({"transpose", "per-person"});
  if (!options.encoding.empty()) questions.options.insert("encoding");
  if (options.transpose) transpose(faces);
  if (options.labels == "none") {
    for (FaceImage& image : faces.images) image.person.clear();
  }
  if (!options.person.empty() && questions.options.contains("person")) {
    listing::name_by_pattern(faces, options.person);
  }
  if (options.per_person > 0) name_by_count(faces, options.per_person);
  for (const auto& [name, value] : to_choices(options)) {
    if (questions.options.contains(name) || (name == "labels" && value == "none")) {
      faces.import_choices[name] = value;
    } else {
      faces.notes.push_back(Message::tr("--{0} has no effect on this source.").with(name));
    }
  }
  if (!overrides_people(options)) note_unlabelled(faces);
  questions.guessed |= note_namesakes(faces);
  questions.guessed |= note_test_part(faces);
}

}  // namespace eigenface
