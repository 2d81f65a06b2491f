#include "core/base/unicode.h"
#include "core/images/codec.h"
#include "core/sources/arrays/array.h"
#include "core/sources/forms/forms.h"

namespace eigenface::forms {

void refuse_other_files(std::string_view start, const std::string& path) {
  const auto begins = [&](auto... marks) { return (start.starts_with(marks) || ...); };
  const auto ends = [name = ascii_lower_case(path)](auto... marks) {
    return (name.ends_with(marks) || ...);
  };
  const auto refuse = [&](const Message& cause, const Message& remedy) {
    throw Error(ErrorKind::Unsupported, path, cause, remedy);
  };
  if (begins("\x80\x02", "\x80\x03", "\x80\x04", "\x80\x05", "(dp0", "(dp1", "(lp0", "(lp1",
             "cnumpy", "(cnumpy") ||
      ends(".pkl", ".pkz", ".pickle", ".joblib", ".pt", ".pth")) {
    throw arrays::pickled(path);
  }
  if (begins("%YAML") || start.find("<opencv_storage") != std::string_view::npos) {
    constexpr int kSearchedBytes = 65'536;
    const std::string text = read_signature(path, kSearchedBytes);
    if (text.find("nEigens") != std::string::npos ||
        text.find("nTrainFaces") != std::string::npos) {
      refuse(
          Message::tr("It is the trained data of an OpenCV 1 program, without the faces."),
          Message::tr("Open the pictures or the list, often train.txt, that it was trained on."));
    }
    refuse(Message::tr("It is an OpenCV model, not a set of faces."),
           Message::tr("Bring it in with “eigenface import”."));
  }
  if (begins("SQLite format 3")) {
    refuse(Message::tr("It is a project or another database, not a set of faces."),
           Message::tr("Open a project by a name that ends in .eflab."));
  }
  if (begins("\x89HDF")) {
    refuse(Message::tr("It is an HDF5 file, but not one of MATLAB's."),
           Message::tr("Read it in Python with h5py, and save its arrays with numpy.savez."));
  }
  if (begins("# Created by Octave", "Octave-1-")) {
    refuse(Message::tr("It is in Octave's own format."),
           Message::tr("Save it in Octave with “save -v7”."));
  }
  if (begins("version https://git-lfs")) {
    refuse(Message::tr("It is a Git LFS pointer, not the file itself."),
           Message::tr("Run “git lfs pull”."));
  }
  const std::string lower = ascii_lower_case(start);
  if (lower.find("<!doctype html") != std::string::npos || lower.starts_with("<html")) {
    refuse(Message::tr("It is a web page (HTML), not a set of faces."),
           Message::tr("If it was downloaded, download it again."));
  }
  if (begins("\xD0\xCF\x11\xE0") || ends(".ods")) {
    refuse(Message::tr("It is a workbook, not text."),
           Message::tr("Save it from a spreadsheet as “CSV UTF-8” or as .xlsx."));
  }
}

}  // namespace eigenface::forms
