// Built in place of the folder above where libmatio is missing.

#include "core/sources/arrays/readers.h"

namespace eigenface::arrays {

ArrayFile read_matlab(const std::string& path, const Job&) {
  throw Error(ErrorKind::Unsupported, path,
              Message::tr("It is a MATLAB file, and this program was built without libmatio."),
              Message::tr("Install libmatio and build it again, or save the faces in MATLAB with "
                          "writematrix."));
}

}  // namespace eigenface::arrays
