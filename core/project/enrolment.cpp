#include "core/project/enrolment.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/sources/unicode.h"

namespace eigenface {
namespace {

/// Whether these two neighbouring characters are of one word: "s|1" and "e|B" are not.
bool is_one_word(unsigned char left, unsigned char right) {
  return (std::isdigit(left) && std::isdigit(right)) ||
         (std::isalpha(left) && std::islower(right)) || (std::isupper(left) && std::isupper(right));
}

/// The same for "Person One", "person_one" and "PERSON-ONE".
std::string plain_spelling(std::string_view text) {
  std::string plain = folded_in_place(text);
  std::ranges::replace_if(
      plain, [](char c) { return c == '_' || c == '-'; }, ' ');
  return plain;
}

/// The path with `_` wherever the name stands as a word, however spelt. A number is no trace of
/// anyone.
std::string without_name(std::string path, const std::string& name) {
  if (name.find_first_not_of("0123456789") == std::string::npos) return path;
  const std::string wanted = plain_spelling(name);
  for (std::size_t at = 0; (at = plain_spelling(path).find(wanted, at)) != std::string::npos;
       ++at) {
    const std::size_t end = at + wanted.size();
    const bool goes_on =
        (at > 0 && is_one_word(path[at - 1], path[at])) || is_one_word(path[end - 1], path[end]);
    if (!goes_on) path.replace(at, wanted.size(), "_");
  }
  return path;
}

bool mentions(const std::string& text, const std::string& name) {
  return without_name(text, name) != text;
}

/// Without a model if no face can be found in what is left, so that forgetting never fails for it.
Update retrain_rest(Project rest, const FaceFinder& finder, const Job& job) {
  try {
    return retrain(rest, finder, job);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::TooFewImages) throw;
    rest.model.reset();
    return {std::move(rest), {}};
  }
}

/// Whether a skipped file was theirs: it lay beside their images, or its path bears their name.
bool was_theirs(const SkippedFile& file, const std::string& name,
                const std::set<std::filesystem::path>& their_folders) {
  return mentions(file.path, name) ||
         their_folders.contains(std::filesystem::path(file.path).parent_path());
}

}  // namespace

std::string checked_name(std::string_view name) {
  const std::string_view kept = trimmed(name);
  if (kept.empty()) throw Error(ErrorKind::BadOption, Message::tr("A person needs a name."));
  return std::string(kept);
}

Update enroll(Project project, const std::string& name, std::vector<FaceImage> images, Space space,
              const FaceFinder& finder, const Job& job) {
  const Newcomer newcomer = examine_newcomer(project, name, std::move(images), finder, job);
  if (newcomer.images.empty()) {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("No face was found in the pictures of {0}.").with(name),
                Message::tr("Use pictures that show the face from the front."));
  }
  std::ranges::copy(newcomer.images, std::back_inserter(project.faces.images));
  if (std::exchange(project.faces.generated, false)) {
    project.faces.credit = Message::tr("Some of these faces are generated.").text();
  }

  Update update;
  if (space == Space::Keep && project.model) {
    Training training = train_in_space(std::move(project.faces), *project.model, finder, job);
    update = with_training(std::move(project), std::move(training));
  } else {
    update = retrain(std::move(project), finder, job);
  }
  TrainingSummary& summary = update.summary;
  summary.skipped.insert(summary.skipped.begin(), newcomer.skipped.begin(), newcomer.skipped.end());
  summary.notes.insert(summary.notes.begin(), newcomer.warnings.begin(), newcomer.warnings.end());
  return update;
}

Update forget(Project project, const std::string& name, const FaceFinder& finder, const Job& job) {
  const std::string person = checked_name(name);
  if (std::ranges::count(people_of(project), person) == 0) {
    throw Error(ErrorKind::NotFound, Message::tr("Nobody called {0} is enrolled.").with(person));
  }
  const auto in_import = [&](const GalleryEntry& entry) {
    return entry.image < 0 && entry.person == person;
  };
  const bool shaped_basis =
      project.model && std::ranges::any_of(project.model->gallery->entries, in_import);
  Update update = retrain_rest(without_person(std::move(project), person), finder, job);
  if (shaped_basis) {
    update.summary.notes.push_back(
        Message::tr(
            "The imported basis cannot be retrained, so it keeps the share that {0} had in it.")
            .with(person));
  }
  return update;
}

Project without_person(Project project, const std::string& name) {
  std::set<std::filesystem::path> their_folders;
  std::erase_if(project.faces.images, [&](const FaceImage& image) {
    if (image.person == name) their_folders.insert(std::filesystem::path(image.name).parent_path());
    return image.person == name;
  });
  their_folders.insert(name);
  their_folders.erase("");
  std::erase_if(project.faces.skipped,
                [&](const SkippedFile& file) { return was_theirs(file, name, their_folders); });
  project.faces.notes.clear();
  project.faces.source = without_name(project.faces.source, name);
  for (FaceImage& image : project.faces.images) {
    if (!mentions(image.person, name)) image.name = without_name(image.name, name);
  }
  if (project.imported && project.model) {
    project.model->gallery = std::make_shared<Gallery>(filtered(
        *project.model->gallery, [&](const GalleryEntry& entry) { return entry.person != name; }));
  }
  return project;
}

Project with_person_renamed(Project project, const std::string& from, const std::string& to) {
  const std::string person = checked_name(to);
  for (FaceImage& image : project.faces.images) {
    if (image.person == from) image.person = person;
  }
  if (project.imported && project.model) {
    auto gallery = std::make_shared<Gallery>(*project.model->gallery);
    for (GalleryEntry& entry : gallery->entries) {
      if (entry.person == from) entry.person = person;
    }
    project.model->gallery = std::move(gallery);
  }
  return project;
}

}  // namespace eigenface
