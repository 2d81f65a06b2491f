#include "core/project/enrolment.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/project/image_names.h"
#include "core/project/recovery_copies.h"
#include "core/recognition/samples.h"

namespace eigenface {
namespace {

std::vector<int> positions_of(const FaceSet& faces, const std::string& person) {
  return images_where(faces, [&](const FaceImage& image) { return image.person == person; });
}

/// Tells whether a skipped file was theirs: it lay beside their images, or bears their name.
auto was_theirs(const FaceSet& faces, const std::string& name) {
  std::set<std::filesystem::path> folders{name};
  for (const int image : positions_of(faces, name))
    folders.insert(std::filesystem::path(faces.images[image].name).parent_path());
  folders.erase("");
  return [name, folders](const SkippedFile& file) {
    return mentions(file.path, name) ||
           folders.contains(std::filesystem::path(file.path).parent_path());
  };
}

/// Such as a pattern that lists the people. Pictures that have their names no longer need it.
void drop_choices_that_name(FaceSet& faces, const std::string& name) {
  std::erase_if(faces.import_choices,
                [&](const auto& choice) { return mentions(choice.second, name); });
}

}  // namespace

std::string checked_name(std::string_view name) {
  const std::string_view kept = trimmed(name);
  if (kept.empty()) throw Error(ErrorKind::BadOption, Message::tr("A person needs a name."));
  return composed(kept);
}

Update retrain_if_possible(Project project, Space space, const FaceFinder& finder, const Job& job) {
  try {
    return retrain(project, finder, job, 0, space);
  } catch (const Error& error) {
    if (project.imported || error.kind() == ErrorKind::BadOption) throw;
    project.model.reset();
    return {std::move(project), {.skipped = {}, .notes = {error.message()}}};
  }
}

Update enroll(Project project, const std::string& name, std::vector<FaceImage> images, Space space,
              const FaceFinder& finder, const Job& job) {
  const Newcomer newcomer = examine_newcomer(project, name, std::move(images), finder, job);
  if (newcomer.images.empty()) {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("No face was found in the pictures of {0}.").with(name),
                Message::tr("Use pictures that show the face from the front."));
  }
  Update update = retrain(with_newcomer(std::move(project), newcomer), finder, job, 0, space);
  TrainingSummary& summary = update.summary;
  summary.skipped.insert(summary.skipped.begin(), newcomer.skipped.begin(), newcomer.skipped.end());
  summary.notes.insert(summary.notes.begin(), newcomer.warnings.begin(), newcomer.warnings.end());
  return update;
}

Update forget(Project project, const std::string& name, const FaceFinder& finder, const Job& job) {
  const std::string wanted = checked_name(name);
  const std::vector<std::string> people = people_of(project);
  const auto found = std::ranges::find(people, wanted, composed);
  if (found == people.end()) {
    throw Error(ErrorKind::NotFound, Message::tr("Nobody called {0} is enrolled.").with(wanted));
  }
  const std::string& person = *found;
  const auto in_import = [&](const GalleryEntry& entry) {
    return entry.image < 0 && entry.person == person;
  };
  const bool shaped_basis =
      project.model && std::ranges::any_of(project.model->gallery->entries, in_import);
  Update update =
      retrain_if_possible(without_person(std::move(project), person), Space::Retrain, finder, job);
  if (shaped_basis) {
    update.summary.notes.push_back(
        Message::tr(
            "The imported basis cannot be retrained, so it keeps the share that {0} had in it.")
            .with(person));
  }
  return update;
}

Project without_person(Project project, const std::string& name) {
  FaceSet& faces = project.faces;
  project.forgotten.push_back(fingerprint(name));
  for (const int image : positions_of(faces, name))
    project.forgotten.push_back(fingerprint(faces.images[image]));
  std::erase_if(faces.skipped, was_theirs(faces, name));
  for (SkippedFile& file : faces.skipped) {
    if (mentions(file.reason.text(), name))
      file.reason = Message(with_name_replaced(file.reason.text(), name, "_"));
  }
  drop_choices_that_name(faces, name);
  std::erase_if(faces.images, [&](const FaceImage& image) { return image.person == name; });
  for (ReportItem& item : project.report.items) {
    if (item.shows_people) item = {item.kind, item.text, item.title};
    if (item.kind == ReportItem::Kind::Text) continue;  // The author's prose is theirs to change.
    for (std::string* words : {&item.text, &item.title, &item.small_print, &item.command})
      *words = with_name_replaced(*words, name, "_");
  }
  faces.notes.clear();
  faces.source = with_name_replaced(faces.source, name, "_");
  std::set<std::string> taken = names_in(faces);
  for (FaceImage& image : faces.images) {
    const std::string path = with_name_replaced(image.name, name, "_");
    if (!mentions(image.person, name) && path != image.name) image.name = claim_path(path, taken);
  }
  if (project.imported && project.model) {
    const Gallery& gallery = *project.model->gallery;
    for (const GalleryEntry& entry : gallery.entries) {
      if (entry.person == name) project.forgotten.push_back(fingerprint(gallery, entry));
    }
    project.model->gallery = std::make_shared<Gallery>(
        filtered(gallery, [&](const GalleryEntry& entry) { return entry.person != name; }));
  }
  return project;
}

Project with_person_renamed(Project project, const std::string& from, const std::string& to) {
  const std::string person = checked_name(to);
  drop_choices_that_name(project.faces, from);
  const auto is_theirs = was_theirs(project.faces, from);
  for (SkippedFile& file : project.faces.skipped) {
    if (is_theirs(file)) file.path = renamed_path(file.path, from, person);
  }
  if (project.imported && project.model) {
    auto gallery = std::make_shared<Gallery>(*project.model->gallery);
    for (GalleryEntry& entry : gallery->entries) {
      if (entry.person != from) continue;
      entry.person = person;
      entry.name = renamed_path(entry.name, from, person);
    }
    project.model->gallery = std::move(gallery);
  }
  const std::vector<int> images = positions_of(project.faces, from);
  return with_images_moved(std::move(project), images, person);
}

Project with_images_moved(Project project, std::span<const int> images, const std::string& person) {
  const std::string to = checked_name(person);
  std::set<std::string> taken = names_in(project.faces);
  for (const int position : images) {
    FaceImage& image = project.faces.images.at(position);
    const std::string name = renamed_path(image.name, std::exchange(image.person, to), to);
    if (name != image.name) image.name = claim_path(name, taken);
  }
  return project;
}

Project without_images(Project project, std::span<const int> images) {
  for (const int image : images) project.faces.images.at(image).original.reset();
  std::erase_if(project.faces.images, [](const FaceImage& image) { return !image.original; });
  return project;
}

Project with_held_out(Project project, std::span<const int> images, bool held_out) {
  for (const int image : images) project.faces.images.at(image).held_out = held_out;
  return project;
}

}  // namespace eigenface
