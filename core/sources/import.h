#pragma once

// Loading a source in two steps, so that a preview can try other options without reading it again.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/sources/reading.h"
#include "core/sources/source.h"

namespace eigenface {

/// Holds what was read from a source, and makes faces of it. Safe on any thread.
using Interpreter =
    std::function<FaceSet(const SourceOptions& options, Questions& questions, const Job& job)>;

/// A source as it is read with some options. Copies are cheap.
struct Import {
  std::string source;
  SourceOptions options{};
  FaceSet faces{};
  std::optional<NeedsChoice> failure{};  ///< In place of the faces. It has no option if none helps.
  Questions questions{};
  Interpreter interpreter{};

  bool needs_preview() const { return failure || questions.guessed; }
};

/// As `load_faces`, but a refusal that an option could lift goes to `failure` and is not thrown.
Import begin_import(const std::string& source, const SourceOptions& options, const Job& job);

/// The same source with other choices. Any `Error` goes to `failure`.
Import revise_import(const Import& earlier, const SourceOptions& options, const Job& job);

/// A SOURCE that means the same from any working folder.
std::string absolute_source(const std::string& source);

/// The endings, without their dots, of files that are meant as a source and not as a picture.
std::vector<std::string> source_suffixes();

/// Follows the options that mean the same for every form, records the choices, and points out any
/// that had no effect. Throws `NeedsChoice`.
void apply_overrides(FaceSet& faces, const SourceOptions& options, Questions& questions);

}  // namespace eigenface
