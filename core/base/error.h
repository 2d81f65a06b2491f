#pragma once

#include <concepts>
#include <filesystem>
#include <stdexcept>
#include <string>

#include "core/base/message.h"

#pragma GCC visibility push(default)
namespace eigenface {

enum class ErrorKind {
  BadOption,     ///< A value outside its allowed range: the caller's mistake, not the data's.
  NotFound,      ///< A file, a person or a camera that is not there.
  Unsupported,   ///< A file of another kind, or something this model cannot do.
  Damaged,       ///< The right kind of file, cut short or inconsistent.
  NewerVersion,  ///< Saved by a later release.
  TooLarge,      ///< Past a stated limit, or more than fits in memory.
  TooFewImages,
  Conflict,  ///< The file was changed, or is being written, by another program.
  Storage,   ///< Reading or writing failed: permissions, a full disk.
  Network,
};

/// Bad input. `what()` reads "file: Cause. Way out."
class Error : public std::runtime_error {
 public:
  Error(ErrorKind kind, std::string file, Message cause, Message remedy = {});
  /// On Windows a path does not turn into a string by itself.
  Error(ErrorKind kind, const std::same_as<std::filesystem::path> auto& file, Message cause,
        Message remedy = {})
      : Error(kind, file.string(), std::move(cause), std::move(remedy)) {}
  /// For faults that belong to no file.
  Error(ErrorKind kind, Message cause, Message remedy = {});

  ErrorKind kind() const { return kind_; }
  const std::string& file() const { return file_; }
  const Message& cause() const { return cause_; }
  const Message& remedy() const { return remedy_; }
  /// What `what()` says, for translating.
  Message message() const;

 private:
  ErrorKind kind_;
  std::string file_;
  Message cause_;
  Message remedy_;
};

/// Throws an `Error` (BadOption) unless the rule `holds`.
inline void require_option(bool holds, const Message& cause, const Message& remedy = {}) {
  if (!holds) throw Error(ErrorKind::BadOption, cause, remedy);
}

}  // namespace eigenface
#pragma GCC visibility pop
