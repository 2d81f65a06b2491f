#include <algorithm>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <utility>

#include "core/base/limits.h"
#include "core/base/platform/file_system.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/images/codec.h"
#include "core/output/record.h"
#include "core/sources/forms/forms.h"
#include "core/sources/listing/listing.h"
#include "core/sources/packed/archive_reader.h"

namespace eigenface::forms {
namespace {

using packed::ArchiveReader;
using packed::Member;

/// For members that only open as files. It goes when this does.
struct PrivateFolder {
  std::filesystem::path path = make_private_folder();

  ~PrivateFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  /// With a name that cannot lead out of the folder. Empty if there is no room for it.
  std::filesystem::path path_for(const std::filesystem::path& name, std::size_t number) const {
    const std::filesystem::path own = path / std::to_string(number);
    std::error_code failure;
    if (path.empty() || !create_directory(own, failure)) return {};
    const std::string ending = name.extension().string();
    return own / (safe_file_name(name.stem().string()) +
                  (ending.empty() ? "" : '.' + safe_file_name(ending.substr(1))));
  }
};

/// Members come one after another. They are gathered into batches, which are decoded in parallel.
class ArchiveWalk {
 public:
  explicit ArchiveWalk(const Opening& opening)
      : opening_(opening), exclusion_(opening.options.exclude) {}

  Interpreter run() {
    // A zip's directory shows at little cost whether it is past a limit.
    if (packed::is_zip(read_signature(opening_.path), opening_.path)) {
      for (ArchiveReader zip = reader(); zip.next();) opening_.job.throw_if_stopped();
    }
    for (ArchiveReader archive = reader(); const std::optional<Member> member = archive.next();) {
      opening_.job.report(Message::tr("Reading pictures"), archive.fraction_done());
      take(archive, *member);
    }
    decode_batch();
    drop_exports();
    exclusion_.report(pictures_.notes);
    if (may_hold_data(pictures_) && !data_names_.empty()) {
      if (std::optional<Interpreter> data = open_data()) return std::move(*data);
    }
    std::ranges::stable_sort(pictures_.images, natural_less, &FaceImage::name);
    std::ranges::stable_sort(pictures_.skipped, natural_less, &SkippedFile::path);
    const std::string folder = top_folders_.size() == 1 ? composed(*top_folders_.begin()) : "";
    return open_collection({std::move(pictures_), folder, has_dos_names_}, opening_.path);
  }

 private:
  ArchiveReader reader() const { return ArchiveReader(opening_.path, opening_.options.encoding); }

  void take(ArchiveReader& archive, const Member& member) {
    constexpr std::int64_t kBatchBytes = 16 * limits::kMebibyte;
    if (member.name.ends_with(OutputRecord::kFileName)) keep_record(archive, member);
    if (member.name.empty() || member.name == "/" || listing::is_hidden(member.name)) return;
    listing::check_depth(member.name);
    top_folders_.insert(member.name.substr(0, member.name.find('/') + 1));
    if (member.name.ends_with('/') || exclusion_.leaves_out(composed(member.name))) return;
    if (member.has_dos_name && !std::exchange(has_dos_names_, true)) {
      pictures_.notes.push_back(
          Message::tr("The archive's names are not in Unicode, and are read as old DOS text, as in "
                      "“{0}”. If that looks wrong, name their encoding, as with --encoding gbk.")
              .with(member.name));
    }
    sizes_[composed(member.name)] = member.size;
    unpack_picture(archive, member, batch_.emplace_back(listing::found_file(member.name)));
    if (batch_bytes_ > kBatchBytes) decode_batch();
  }

  void unpack_picture(ArchiveReader& archive, const Member& member, listing::Entry& entry) try {
    if (member.is_link)
      throw Error(ErrorKind::Unsupported, Message::tr("It is a link, not a file."));
    std::string& bytes = entry.bytes;
    archive.read(bytes, kSignatureBytes);
    if (!is_picture(bytes) && is_data_file(bytes, member.name)) data_names_.insert(member.name);
    check_picture_start(bytes, member.size, "");
    // The stated size may be false. Reading past the end also has the checksum compared.
    archive.read(bytes, member.size + 1);
    if (std::ssize(bytes) != member.size) {
      throw Error(ErrorKind::Damaged,
                  Message::tr("It is not of the size that the archive states."));
    }
    batch_bytes_ += member.size;
  } catch (const OutOfMemory&) {
    throw;
  } catch (const Error& error) {
    entry.bytes = std::string();
    if (entry.fault.empty())
      entry.fault = Error(error.kind(), error.cause(), error.remedy()).message();
  }

  void decode_batch() {
    listing::read_entries(batch_, opening_.options.color, opening_.job.quiet(), pictures_);
    batch_.clear();
    batch_bytes_ = 0;
  }

  void keep_record(ArchiveReader& archive, const Member& member) try {
    std::string& text = records_[member.name.substr(0, member.name.rfind('/') + 1)];
    archive.read(text, std::min(member.size, limits::kMebibyte));
  } catch (const Error&) {
    return;  // It is a hidden file like any other.
  }

  /// A record may come after the files that it lists, so they go only now, by name and size.
  void drop_exports() {
    std::set<std::string> exports;
    for (const auto& [folder, text] : records_) {
      for (const auto& [name, command, checksum] : parse_record(std::istringstream(text))) {
        const auto file = sizes_.find(composed(folder + name));
        if (is_exporter(command) && file != sizes_.end() && file->second == checksum.size)
          exports.insert(file->first);
      }
    }
    if (exports.size() == sizes_.size()) return;  // It was opened for their sake.
    std::erase_if(pictures_.images,
                  [&](const auto& image) { return exports.contains(image.name); });
    std::erase_if(pictures_.skipped, [&](const auto& file) { return exports.contains(file.path); });
    std::erase_if(data_names_, [&](const auto& name) { return exports.contains(composed(name)); });
    listing::note_exports(exports.size(), pictures_.notes);
  }

  std::optional<Interpreter> open_data() const {
    const PrivateFolder folder;
    std::vector<DataFile> files;
    std::set<std::string> wanted = data_names_;
    std::int64_t room = limits::kArrayBytes;
    for (ArchiveReader archive = reader(); const std::optional<Member> member = archive.next();) {
      if (wanted.erase(member->name) == 0 || files.size() > limits::kDataFiles) continue;
      const std::filesystem::path path = folder.path_for(member->name, files.size());
      std::ofstream file(path, std::ios::binary);
      archive.read_pieces(*member, room, [&](const std::string& piece) {
        opening_.job.report(Message::tr("Unpacking"), archive.fraction_done());
        room -= std::ssize(piece);
        if (file << piece << std::flush) return;
        throw Error(
            ErrorKind::Storage,
            Message::tr("{0} cannot be unpacked into the temporary folder.").with(member->name),
            Message::tr("Unpack it, and open the folder."));
      });
      files.push_back({member->name, path.string()});
    }
    std::ranges::sort(files, natural_less, &DataFile::name);
    try {
      return open_data_files(files,
                             {opening_.path, opening_.options, opening_.job, opening_.depth + 1});
    } catch (Error& error) {
      // It should name the member, and not its temporary copy.
      for (const auto& [name, copy] : files) {
        if (!error.file().starts_with(copy)) continue;
        error = {error.kind(), opening_.path + '/' + name + error.file().substr(copy.size()),
                 error.cause(), error.remedy()};
      }
      throw;
    }
  }

  const Opening& opening_;
  listing::Exclusion exclusion_;
  FaceSet pictures_;
  std::vector<listing::Entry> batch_;
  std::int64_t batch_bytes_ = 0;
  std::set<std::string> top_folders_;
  std::set<std::string> data_names_;
  std::map<std::string, std::uintmax_t> sizes_;  ///< Of the files, by name.
  std::map<std::string, std::string> records_;   ///< Of our outputs, by folder.
  bool has_dos_names_ = false;
};

}  // namespace

Interpreter open_archive(const Opening& opening) {
  if (opening.depth < limits::kArchiveDepth) return ArchiveWalk(opening).run();
  throw Error(ErrorKind::TooLarge, opening.path,
              Message::tr("Its archives are nested more than {0} deep, the limit.")
                  .with(limits::kArchiveDepth),
              Message::tr("Unpack it, and open the folder."));
}

}  // namespace eigenface::forms
