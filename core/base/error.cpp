#include "core/base/error.h"

namespace eigenface {
namespace {

Message join_parts(const std::string& file, const Message& cause, const Message& remedy) {
  const Message sentences = remedy.empty() ? cause : Message::tr("{0} {1}").with(cause, remedy);
  return file.empty() ? sentences : Message::tr("{0}: {1}").with(file, sentences);
}

}  // namespace

Error::Error(ErrorKind kind, std::string file, Message cause, Message remedy)
    : std::runtime_error(join_parts(file, cause, remedy).text()),
      kind_(kind),
      file_(std::move(file)),
      cause_(std::move(cause)),
      remedy_(std::move(remedy)) {}

Error::Error(ErrorKind kind, Message cause, Message remedy)
    : Error(kind, "", std::move(cause), std::move(remedy)) {}

Message Error::message() const { return join_parts(file_, cause_, remedy_); }

}  // namespace eigenface
