#pragma once

// The forms in which faces come. A new one is a file here, and a line in `open_path`.

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/sources/arrays/array.h"
#include "core/sources/import.h"

namespace eigenface::forms {

/// Of the options, opening heeds only `exclude`, `color` and `encoding`. The rest are for the
/// `Interpreter` that it returns.
struct Opening {
  std::string path;
  const SourceOptions& options;
  const Job& job;
  int depth = 0;  ///< The archives that it lies in.
};

/// By the first form that recognises it. All of these throw `Error`.
Interpreter open_path(const Opening& opening);

Interpreter open_folder(const Opening& opening);
Interpreter open_archive(const Opening& opening);
Interpreter open_sheet(const Opening& opening);
/// A list of pictures or a table of pixels.
Interpreter open_text(const Opening& opening);

/// Throws for files that are offered as a source by mistake, saying what they are.
void refuse_other_files(std::string_view start, const std::string& path);

/// A workbook is a zip too, but not this.
bool is_true_archive(const std::string& path);

/// Nothing unless it is a MATLAB or NumPy file. It calls `refuse_other_files` first.
std::optional<arrays::ArrayFile> read_binary_arrays(const Opening& opening);
arrays::ArrayFile read_pixel_table(const Opening& opening);
/// A file that names a person on each line: an array of texts for each column.
arrays::ArrayFile read_label_table(const Opening& opening);

/// The labels in each file that the option `labels` names, from the working folder, in the source
/// or beside it.
std::vector<arrays::Array> label_files(const Opening& opening);

/// The first file names all the faces, or those that are not held out; a second names the rest.
void label_in_order(FaceSet& faces, const std::vector<arrays::Array>& files);

/// From files such as `faces_target.npy` or `y.npy`.
void add_labels_beside(const Opening& opening, arrays::ArrayFile& file);

/// The arrays of a single file, which may have its labels beside it.
Interpreter open_arrays(arrays::ArrayFile file, const Opening& opening);

/// The pictures of a folder or an archive.
struct Collection {
  FaceSet pictures{};
  std::string zipped_folder{};  ///< In an archive of one folder, every name begins with it.
  bool has_dos_names = false;
  std::set<std::string> generated{};  ///< The names of those that are as the generator drew them.
};

/// Finds the people and any split.
Interpreter open_collection(Collection found, const std::string& path);

/// One picture is at most a preview of the data beside it.
inline bool may_hold_data(const FaceSet& pictures) { return pictures.size() <= 1; }

/// An array file, a table or an archive, by its first bytes and its name.
bool is_data_file(std::string_view start, const std::string& name);

struct DataFile {
  std::string name;  ///< Its path within the source.
  std::string path;  ///< Where it can be read.
};

/// Reads them as one array file, such as `X.npy` with `y.npy`, or else opens the only archive among
/// them. Nothing if there is neither.
std::optional<Interpreter> open_data_files(const std::vector<DataFile>& files,
                                           const Opening& opening);

}  // namespace eigenface::forms
