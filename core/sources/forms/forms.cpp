#include "core/sources/forms/forms.h"

#include <filesystem>

#include "core/images/codec.h"
#include "core/sources/words.h"

namespace eigenface {
namespace forms {

Interpreter open_path(const Opening& opening) {
  const std::string& path = opening.path;
  std::error_code failure;
  const std::filesystem::file_status status = std::filesystem::status(path, failure);
  if (status.type() == std::filesystem::file_type::not_found) {
    throw Error(ErrorKind::NotFound, path, Message::tr("There is no such file or folder."),
                Message::tr("Give a folder, a file of faces, a project, “att” or “builtin”."));
  }
  if (is_directory(status)) return open_folder(opening);
  if (is_other(status)) {
    throw Error(ErrorKind::Unsupported, path, Message::tr("It is a pipe or a device, not a file."));
  }
  if (auto file = read_binary_arrays(opening)) return open_arrays(std::move(*file), opening);
  if (is_true_archive(path)) return open_archive(opening);
  return is_picture(read_signature(path)) ? open_sheet(opening) : open_text(opening);
}

}  // namespace forms

std::vector<std::string> source_suffixes() {
  return words_of(
      "mat npy npz xlsx zip tar gz tgz bz2 xz zst z rar 7z csv tsv txt dat data "
      "pkl pkz pickle h5 hdf5 xml xls ods");  // Opening these last tells how to convert them.
}

}  // namespace eigenface
