#include <matio.h>

#include <array>
#include <fstream>
#include <mutex>

#include "core/base/files.h"
#include "core/base/unicode.h"
#include "core/sources/arrays/readers.h"
#include "core/sources/matlab/values.h"

namespace eigenface::arrays {
namespace {

/// libmatio reports damage only to its log, and then carries on.
thread_local bool matio_complained = false;

/// Versions 5 to 7 are a header and then variables that each state their length. Where those
/// lengths reach past the end, libmatio would fill the rest with zeros.
void check_variable_lengths(const std::string& path) {
  constexpr std::size_t kHeaderBytes = 128, kTagBytes = 8;
  const std::uintmax_t file_bytes = readable_size(path);
  std::ifstream file(path, std::ios::binary);
  std::array<char, kHeaderBytes> bytes{};
  if (!file.read(bytes.data(), kHeaderBytes)) throw cut_short(path);
  const bool is_big = bytes[kHeaderBytes - 2] == 'M';
  const Numbers::Reader read = number_reader('u', 4, is_big);
  for (std::uintmax_t at = kHeaderBytes; at < file_bytes;) {
    if (!file.seekg(static_cast<std::streamoff>(at)).read(bytes.data(), kTagBytes))
      throw cut_short(path);
    const auto length = static_cast<std::uintmax_t>(read(bytes.data(), 1));
    if (length == 0) return;  // Padding.
    if ((at += kTagBytes + length) > file_bytes) throw cut_short(path);
  }
}

/// The memory that reading it will take, by what the file states.
double stated_bytes(const matvar_t* value, int depth = 0) {
  constexpr int kDeepest = 64;
  if (!value || !value->dims || value->class_type == MAT_C_SPARSE || depth > kDeepest) return 0;
  if (value->class_type == MAT_C_CELL || value->class_type == MAT_C_STRUCT) {
    double bytes = 0;
    const auto* parts = static_cast<matvar_t* const*>(value->data);
    for (std::size_t i = 0; parts && i < value->nbytes / sizeof(void*); ++i) {
      bytes += stated_bytes(parts[i], depth + 1);
    }
    return bytes;
  }
  auto bytes = static_cast<double>(Mat_SizeOfClass(value->class_type)) * (value->isComplex ? 2 : 1);
  for (int axis = 0; axis < value->rank; ++axis) bytes *= static_cast<double>(value->dims[axis]);
  return bytes;
}

bool is_readable(const matvar_t& value) {
  const matio_classes type = value.class_type;
  return type == MAT_C_CELL || type == MAT_C_STRUCT || type == MAT_C_CHAR ||
         (type >= MAT_C_DOUBLE && type <= MAT_C_UINT64);
}

void leave_out(const std::string& name, ArrayFile& file) {
  file.obstacle =
      Error(ErrorKind::Unsupported,
            Message::tr("“{0}” is left out, since it is no plain array.").with(composed(name)),
            Message::tr("Convert it in MATLAB with full, double or cellstr, and save with -v7."));
  file.notes.push_back(file.obstacle->message());
  matio_complained = false;
}

}  // namespace

ArrayFile read_matlab(const std::string& path, const Job& job) {
  // HDF5, behind version 7.3, serves one thread at a time.
  static std::mutex library;
  const std::scoped_lock lock(library);
  const std::uintmax_t file_bytes = readable_size(path);
  // The text is const in later versions.
  Mat_LogInitFunc("eigenface", [](int level, auto* /*text*/) {
    if (level & (MATIO_LOG_LEVEL_ERROR | MATIO_LOG_LEVEL_CRITICAL)) matio_complained = true;
  });
  matio_complained = false;
  const std::unique_ptr<mat_t, int (*)(mat_t*)> mat(Mat_Open(path.c_str(), MAT_ACC_RDONLY),
                                                    Mat_Close);
  if (!mat || matio_complained) throw cut_short(path);
  const mat_ft version = Mat_GetVersion(mat.get());
  if (version == MAT_FT_MAT5) check_variable_lengths(path);

  ArrayFile file;
  std::set<std::string> taken;
  double bytes = 0;
  while (matvar_t* variable = Mat_VarReadNextInfo(mat.get())) {
    const std::shared_ptr<matvar_t> owner(variable, Mat_VarFree);
    job.report(Message::tr("Reading arrays"), 0);
    // In version 7 an object such as a string or a categorical comes without its name.
    if (variable->class_type == MAT_C_OPAQUE) {
      leave_out("string/categorical", file);
      continue;
    }
    if (!variable->name || !*variable->name || variable->class_type == MAT_C_EMPTY) continue;
    taken.insert(variable->name);
    if (!is_readable(*variable)) {
      leave_out(variable->name, file);
      continue;
    }
    // Each cell or field takes as many bytes as its pointer here, and zlib packs 1032 into one.
    constexpr std::size_t kTightest = 1032;
    if (variable->nbytes / kTightest > file_bytes && variable->class_type <= MAT_C_STRUCT)
      throw cut_short(path);
    check_array_bytes(bytes += stated_bytes(variable), path);
    if (version == MAT_FT_MAT73) matio_complained = false;
    if (Mat_VarReadDataAll(mat.get(), variable) != 0 || matio_complained) throw cut_short(path);
    add_variable(owner, file);
  }
  if (version == MAT_FT_MAT73) {
    for (const std::string& name : add_datasets(path, taken, file)) leave_out(name, file);
  } else if (matio_complained) {
    throw cut_short(path);
  }
  return file;
}

}  // namespace eigenface::arrays
