#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/output/record.h"
#include "core/sources/listing/listing.h"

namespace eigenface::listing {
namespace {

namespace fs = std::filesystem;

struct FolderWalk {
  fs::path root;
  fs::path left_out;
  const Job& job;
  std::vector<Entry> entries{};
  std::deque<std::string> waiting_links{};
  std::set<fs::path> entered{};
  int seen = 0;

  static Message unreadable(const std::error_code& failure) {
    return Message::tr("It cannot be read ({0}).").with(failure.message());
  }

  /// `prefix` is the folder's path within the source, ending in a slash.
  void enter(const std::string& prefix, std::error_code& failure) {
    check_depth(prefix);
    const fs::path real = fs::canonical(root / prefix, failure);
    if (failure) return;
    entered.insert(real);
    const OutputRecord record(real);
    std::set<std::string> links;  // Sorted, so that the same one of two always wins.
    for (fs::directory_iterator item(real, failure), end; !failure && item != end;
         item.increment(failure)) {
      job.throw_if_stopped();
      check_entry_count(++seen, root.string());
      const std::string name = prefix + item->path().filename().string();
      std::error_code broken_link;
      if (is_hidden(name)) continue;
      if (item->is_regular_file(broken_link)) {
        Entry& entry = entries.emplace_back(found_file(name));
        entry.file = root / name;
        entry.writer = record.writer_of(item->path().filename().string());
      } else if (!item->is_directory(broken_link)) {
        skip(name, item->exists(broken_link) ? Message::tr("It is a pipe or a device, not a file.")
                                             : Message::tr("It is a link that leads nowhere."));
      } else if (item->is_symlink(broken_link)) {
        links.insert(name);
      } else {
        descend(name);
      }
    }
    waiting_links.insert(waiting_links.end(), links.begin(), links.end());
  }

  void descend(const std::string& name) {
    std::error_code absent;
    if (fs::equivalent(root / name, left_out, absent)) return;
    if (fs::exists(root / name / OutputRecord::kSortedMark, absent))
      return skip(name, Message::tr("It holds copies that Eigenface Lab sorted."));
    std::error_code failure;
    if (enter(name + '/', failure); failure) skip(name, unreadable(failure));
  }

  void follow(const std::string& link) {
    std::error_code ignored;
    const fs::path target = fs::canonical(root / link, ignored);
    // Paths sort part by part, so whatever lies within the target comes directly after it.
    const auto next = entered.lower_bound(target);
    if (next != entered.end() && !next->lexically_relative(target).string().starts_with("..")) {
      skip(link, Message::tr("It is a link back to a folder that is already being read."));
    } else {
      descend(link);
    }
  }

  void skip(const std::string& name, Message reason) {
    entries.push_back({.name = composed(name), .fault = std::move(reason)});
  }
};

}  // namespace

std::vector<Entry> list_folder(const fs::path& folder, const Job& job, const fs::path& left_out) {
  FolderWalk walk{folder, left_out, job};
  std::error_code failure;
  if (walk.enter("", failure); failure)
    throw Error(ErrorKind::Storage, folder, FolderWalk::unreadable(failure));
  // Links wait until the real folders are done, so that a folder keeps its own name.
  for (auto& links = walk.waiting_links; !links.empty(); links.pop_front())
    walk.follow(links.front());
  std::ranges::stable_sort(walk.entries, natural_less, &Entry::name);
  return std::move(walk.entries);
}

}  // namespace eigenface::listing
