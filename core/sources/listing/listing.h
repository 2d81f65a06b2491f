#pragma once

// Finding the files of a folder, an archive or a list, and turning them into faces.

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/job.h"
#include "core/images/face_set.h"
#include "core/sources/reading.h"
#include "core/sources/spreadsheet/text.h"

namespace eigenface::listing {

/// A file that may be a picture.
struct Entry {
  std::string name;              ///< Its path within the source.
  std::filesystem::path file{};  ///< Empty in an archive,
  std::string bytes{};           ///< which gives these instead.
  Message fault{};               ///< Why it is skipped unread, if it is.
  std::string writer{};          ///< The command of ours that wrote it as it is, if any.
  std::string person{};          ///< Only a list knows this yet.
  int line = 0;                  ///< In a list.
  bool held_out = false;
};

/// Without the hidden files and the folder `left_out`, and in natural order.
std::vector<Entry> list_folder(const std::filesystem::path& folder, const Job& job,
                               const std::filesystem::path& left_out = {});

/// The `path;label` lines of the file `list`, which holds `text`, in their own order.
std::vector<Entry> list_lines(const spreadsheet::Text& text, const std::filesystem::path& list,
                              const SourceOptions& options, Questions& questions,
                              std::vector<Message>& notes);

/// An entry of a folder or an archive. It has a fault if it is set aside, or its name is not text.
Entry found_file(std::string_view name);

/// Whether any part of the path is what systems leave behind, such as `.DS_Store` or `__MACOSX`.
bool is_hidden(std::string_view path);

/// Both throw `Error` past the limit.
void check_entry_count(std::uint64_t count, const std::string& source);
void check_depth(std::string_view path);

/// A shell pattern may start at any folder of the path, and a folder takes its files with it.
bool matches(std::string pattern, std::string path);

/// Leaves out files by shell patterns, and keeps count for `report`.
class Exclusion {
 public:
  explicit Exclusion(const std::vector<std::string>& patterns);

  bool leaves_out(const std::string& name);

  /// Notes each pattern that left nothing out. Throws an `Error` if they left out everything.
  void report(std::vector<Message>& notes) const;

 private:
  std::vector<std::string> patterns_;
  std::vector<bool> was_used_;
  bool kept_any_ = false;
};

/// For entries, or for faces that are already in memory.
void exclude(auto& files, const SourceOptions& options, std::vector<Message>& notes) {
  Exclusion exclusion(options.exclude);
  std::erase_if(files, [&](const auto& file) { return exclusion.leaves_out(file.name); });
  exclusion.report(notes);
}

/// Adds each entry to the images or the skipped files. It decodes in parallel, each thread holding
/// one file at a time. Throws an `Error` if they do not fit in memory.
void read_entries(const std::vector<Entry>& entries, bool keeps_colour, const Job& job,
                  FaceSet& faces);

/// Says how many of our own results were left out, if any.
void note_exports(std::size_t count, std::vector<Message>& notes);

/// Throws an `Error` if no picture was usable.
void require_pictures(const FaceSet& faces);

/// Of a picture that is there again in another format, at another size or cropped, keeps the best.
/// A copy would otherwise be every test image's nearest neighbour. Says whether any went.
bool drop_copies(FaceSet& faces);

/// Points out the few pictures whose size differs from all the others'.
void note_odd_sizes(FaceSet& faces);

}  // namespace eigenface::listing
