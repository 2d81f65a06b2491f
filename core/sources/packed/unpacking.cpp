#include "core/sources/packed/unpacking.h"

#include <fstream>

#include "core/base/limits.h"
#include "core/base/platform/file_system.h"
#include "core/base/text.h"

namespace eigenface::packed {

Unpacking::Unpacking(std::string archive_path)
    : archive_path_(std::move(archive_path)), folder_(make_private_folder()) {}

Unpacking::~Unpacking() {
  std::error_code ignored;
  if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
}

std::string Unpacking::unpack(ArchiveReader& reader, const Member& member, const Job& job) {
  const std::filesystem::path name(member.name);
  const std::string ending = name.extension().string();
  const std::filesystem::path path =
      folder_ / std::to_string(++files_) /
      (safe_file_name(name.stem().string()) +
       (ending.empty() ? "" : '.' + safe_file_name(ending.substr(1))));
  std::ofstream file;
  std::error_code failure;
  if (!folder_.empty() && create_directory(path.parent_path(), failure))
    file.open(path, std::ios::binary);

  const std::int64_t before = bytes_;
  for (std::string piece = " "; !piece.empty() && file.is_open() && file;) {
    job.report(Message::tr("Unpacking"), reader.fraction_done());
    if (std::max(bytes_, before + member.size) > limits::kArrayBytes) {
      throw Error(ErrorKind::TooLarge, archive_path_,
                  Message::tr("It unpacks to more than {0} MiB, the limit.")
                      .with(limits::kArrayBytes / limits::kMebibyte));
    }
    piece.clear();
    try {
      reader.read(piece, limits::kMebibyte);
    } catch (const Error& error) {
      throw Error(error.kind(), archive_path_,
                  Message::tr("{0}: {1}").with(member.name, error.cause()));
    }
    file << piece;
    bytes_ += std::ssize(piece);
  }
  if (file.is_open() && file.flush()) return path.string();
  throw Error(ErrorKind::Storage, archive_path_,
              Message::tr("{0} cannot be unpacked into the temporary folder.").with(member.name),
              Message::tr("Unpack it, and open the folder."));
}

}  // namespace eigenface::packed
