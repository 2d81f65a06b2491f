#include "core/sources/source.h"

#include <new>

#include "core/base/files.h"
#include "core/base/unicode.h"
#include "core/generator/generator.h"
#include "core/images/codec.h"
#include "core/sources/download.h"
#include "core/sources/forms/forms.h"
#include "core/sources/import.h"
#include "core/sources/listing/listing.h"

namespace eigenface {
namespace {

bool is_copy_of(const Download& download, const std::string& path) {
  std::error_code ignored;
  return std::filesystem::file_size(path, ignored) == download.bytes &&
         sha256_of(read_file(path)) == download.sha256;
}

Interpreter open_named(const std::string& source, const SourceOptions& options, const Job& job) {
  if (source == "builtin") {
    FaceSet faces = generate_faces({}, job);
    listing::exclude(faces.images, options, faces.notes);
    return
        [faces = std::move(faces)](const SourceOptions&, Questions&, const Job&) { return faces; };
  }
  const Download att = att_download();
  // A folder of that name serves until the archive is there.
  const bool is_att = source == "att" && is_there(att.destination);
  if (source == "att" && !is_att && !is_there(source)) {
    throw Error(ErrorKind::NotFound, source,
                Message::tr("The AT&T faces have not been downloaded."),
                Message::tr("Run “eigenface download att”, or open a copy of att_faces.zip."));
  }
  return [interpret = forms::open_path({is_att ? att.destination.string() : source, options, job}),
          name = to_utf8(absolute_source(source)),
          credit = is_att || is_copy_of(att, source) ? att.credit : ""](
             const SourceOptions& chosen, Questions& questions, const Job& work) {
    FaceSet faces = interpret(chosen, questions, work);
    faces.source = name;
    if (!credit.empty()) faces.credit = credit;
    return faces;
  };
}

/// A fault that names no file is the source's.
Error blamed_on(const std::string& source, const Error& error) {
  return {error.kind(), error.file().empty() ? source : error.file(), error.cause(),
          error.remedy()};
}

void complete(Import& import, const Job& job) try {
  if (!import.interpreter) import.interpreter = open_named(import.source, import.options, job);
  FaceSet faces = import.interpreter(import.options, import.questions, job);
  apply_overrides(faces, import.options, import.questions);
  import.faces = std::move(faces);
} catch (const NeedsChoice& error) {
  import.failure.emplace(error.option, blamed_on(import.source, error), error.readings);
  import.questions.options.insert(error.option);
} catch (const Error& error) {
  throw blamed_on(import.source, error);
} catch (const std::bad_alloc&) {
  throw OutOfMemory(import.source);
}

}  // namespace

std::string absolute_source(const std::string& source) {
  if (source.empty() || source == "builtin" || source == "att") return source;
  return std::filesystem::absolute(source).lexically_normal().string();
}

Import begin_import(const std::string& source, const SourceOptions& options, const Job& job) {
  Import import{source, options};
  complete(import, job);
  return import;
}

Import revise_import(const Import& earlier, const SourceOptions& options, const Job& job) {
  Import import{earlier.source, options};
  if (options.encoding == earlier.options.encoding && options.exclude == earlier.options.exclude &&
      options.color == earlier.options.color) {
    import.interpreter = earlier.interpreter;
  }
  try {
    complete(import, job);
  } catch (const Error& error) {
    import.failure.emplace("", error);
  }
  return import;
}

FaceSet load_faces(const std::string& source, const SourceOptions& options, const Job& job) {
  Import import = begin_import(source, options, job);
  if (import.failure) throw NeedsChoice(*import.failure);
  return std::move(import.faces);
}

}  // namespace eigenface
