#include "core/sources/source.h"

#include <algorithm>
#include <new>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/images/codec.h"
#include "core/sources/absolute_source.h"
#include "core/sources/download.h"
#include "core/sources/generator.h"
#include "core/sources/generator/label.h"
#include "core/sources/listing/loading.h"
#include "core/sources/listing/people.h"
#include "core/sources/spreadsheet/rows.h"
#include "core/sources/unicode.h"

namespace eigenface {
namespace {

enum class SourceKind { Folder, Zip, List };

/// Throws for files that are offered as a source by mistake, saying what they are.
void refuse_other_files(std::string_view start, const std::string& path) {
  const auto begins = [&](auto... marks) { return (start.starts_with(marks) || ...); };
  const auto refuse = [&](const Message& cause, const Message& remedy) {
    throw Error(ErrorKind::Unsupported, path, cause, remedy);
  };
  const std::string extension = ascii_lower_case(std::filesystem::path(path).extension().string());
  if (is_picture(start)) {
    refuse(Message::tr("It is a single picture, not a set of faces."),
           Message::tr("Open the folder that holds the set."));
  }
  if (begins("%YAML") || start.find("<opencv_storage") != std::string_view::npos) {
    refuse(Message::tr("It is an OpenCV model, not a set of faces."),
           Message::tr("Bring it in with “eigenface import”."));
  }
  if (begins("SQLite format 3")) {
    refuse(Message::tr("It is a project or another database, not a set of faces."),
           Message::tr("Open a project by a name that ends in .eflab."));
  }
  if (begins("\x1F\x8B", "\x1F\x9D", "BZh9", "\xFD\x37zXZ", "7z\xBC\xAF", "Rar!") ||
      extension == ".tar") {
    refuse(Message::tr("It is an archive, but not a zip."),
           Message::tr("Unpack it, and open the folder."));
  }
  if (extension == ".xlsx" || extension == ".ods") {
    refuse(Message::tr("It is a workbook, not text."),
           Message::tr("Save it from a spreadsheet as “CSV UTF-8”."));
  }
}

SourceKind kind_of(const std::string& path) {
  std::error_code failure;
  const std::filesystem::file_status status = std::filesystem::status(path, failure);
  if (status.type() == std::filesystem::file_type::not_found) {
    throw Error(ErrorKind::NotFound, path, Message::tr("There is no such file or folder."),
                Message::tr("Give a folder, a zip, a list, a project, “att” or “builtin”."));
  }
  if (is_directory(status)) return SourceKind::Folder;
  if (is_other(status)) {
    throw Error(ErrorKind::Unsupported, path, Message::tr("It is a pipe or a device, not a file."));
  }
  const std::string start = read_signature(path);
  refuse_other_files(start, path);
  const bool is_zip = start.starts_with("PK\3\4") || start.starts_with("PK\5\6") ||
                      (!start.empty() && ascii_lower_case(path).ends_with(".zip"));
  return is_zip ? SourceKind::Zip : SourceKind::List;
}

listing::Listing list_source(SourceKind kind, const std::string& path, const Job& job) {
  if (kind == SourceKind::Folder) return listing::list_folder(path, job);
  if (kind == SourceKind::Zip) return listing::list_zip(path);
  return listing::list_lines(spreadsheet::read_rows_file(path), path);
}

/// Takes entries or images: anything with a name.
void exclude(auto& items, const SourceOptions& options, std::vector<Message>& notes,
             const std::string& source) {
  for (const std::string& typed : options.exclude) {
    const std::string pattern = composed(typed);
    const auto is_excluded = [&](const auto& item) { return listing::matches(pattern, item.name); };
    if (std::erase_if(items, is_excluded) == 0) {
      notes.push_back(Message::tr("The pattern “{0}” leaves out no file.").with(pattern));
    } else if (items.empty()) {
      throw Error(ErrorKind::TooFewImages, source,
                  Message::tr("No file is left after excluding “{0}”.").with(pattern));
    }
  }
}

void note_unlabelled_lines(FaceSet& faces) {
  const auto count = std::ranges::count(faces.images, "", &FaceImage::person);
  if (count == 0) return;
  faces.notes.push_back(Message::tr("The list gives no label to {0} of {1} pictures, such as {2}.")
                            .with(count, faces.size(),
                                  std::ranges::find(faces.images, "", &FaceImage::person)->name));
}

bool is_copy_of(const Download& download, const std::string& path) {
  std::error_code ignored;
  return std::filesystem::file_size(path, ignored) == download.bytes &&
         sha256_of(read_file(path)) == download.sha256;
}

FaceSet load_path(const std::string& path, const SourceOptions& options, const Job& job) {
  const SourceKind kind = kind_of(path);
  listing::Listing found = list_source(kind, path, job);
  exclude(found.entries, options, found.notes, path);
  FaceSet faces = listing::read_entries(found, path, job);
  if (kind == SourceKind::List) {
    note_unlabelled_lines(faces);
  } else {
    listing::name_people(faces, found.zipped_folder);
  }
  listing::note_odd_sizes(faces);
  if (generator::is_recorded_as_generated(faces, path)) generator::label_as_generated(faces);
  return faces;
}

FaceSet load_builtin(const SourceOptions& options, const Job& job) {
  FaceSet faces = generate_faces({}, job);
  exclude(faces.images, options, faces.notes, "builtin");
  return faces;
}

}  // namespace

FaceSet load_faces(const std::string& source, const SourceOptions& options, const Job& job) try {
  if (source == "builtin") return load_builtin(options, job);
  const Download att = att_download();
  std::error_code ignored;
  // A folder of that name serves until the archive is there.
  const bool is_att = source == "att" && std::filesystem::exists(att.destination, ignored);
  if (source == "att" && !is_att && !std::filesystem::exists(source, ignored)) {
    throw Error(ErrorKind::NotFound, source,
                Message::tr("The AT&T faces have not been downloaded."),
                Message::tr("Run “eigenface download att”, or open a copy of att_faces.zip."));
  }
  FaceSet faces = load_path(is_att ? att.destination.string() : source, options, job);
  faces.source = to_utf8(absolute_source(source));
  if (is_att || is_copy_of(att, source)) faces.credit = att.credit;
  return faces;
} catch (const std::bad_alloc&) {
  throw OutOfMemory(source);
}

}  // namespace eigenface
