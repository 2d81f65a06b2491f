#include "core/sources/listing/list_paths.h"

#include <algorithm>
#include <map>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/unicode.h"
#include "core/sources/listing/listing.h"
#include "core/sources/spreadsheet/number.h"

namespace eigenface::listing {
namespace {

using Sample = std::vector<const spreadsheet::Row*>;

Sample sample_of(const std::vector<spreadsheet::Row>& rows, std::size_t most) {
  Sample sample;
  for (std::size_t r = 0; r < rows.size(); r += rows.size() / most + 1) sample.push_back(&rows[r]);
  return sample;
}

/// The folders beside the list, each with its slash. One that is called as the list is comes alone.
std::vector<std::string> folders_beside(const std::filesystem::path& list) {
  constexpr int kMostEntries = 200;
  const std::filesystem::path folder = list.parent_path() / ".";
  std::error_code failure;
  if (is_directory(folder / list.stem(), failure)) return {list.stem().string() + '/'};
  std::vector<std::string> names;
  int seen = 0;
  for (std::filesystem::directory_iterator item(folder, failure), end;
       !failure && item != end && seen++ < kMostEntries; item.increment(failure)) {
    const std::string name = item->path().filename().string();
    std::error_code broken_link;
    if (item->is_directory(broken_link) && !is_hidden(name) && to_utf8(name) == name)
      names.push_back(name + '/');
  }
  return names;
}

/// How many of the sample's files are found; none if two paths are taken to one file.
int count_found(const ListPaths& paths, const Sample& sample) {
  std::map<std::string, std::string> written_as;
  int found = 0;
  for (const spreadsheet::Row* row : sample) {
    if (!paths.finds(*row)) continue;
    const std::string& written = row->cell(paths.column);
    if (paths.are_moved() &&
        written_as.emplace(paths.name_of(written), written).first->second != written)
      return 0;
    ++found;
  }
  return found;
}

/// The longest tails that find most of the files: beside the list, or else in one folder there.
std::optional<ListPaths> moved_paths(const Sample& sample, int column,
                                     const std::filesystem::path& list) {
  int longest = 0, named = 0;
  for (const spreadsheet::Row* row : sample) {
    const std::string& written = row->cell(column);
    if (!looks_like_path(written)) continue;
    ++named;
    const auto slashes = std::ranges::count(written, '/') + std::ranges::count(written, '\\');
    longest = std::clamp(static_cast<int>(slashes), longest, limits::kFolderDepth);
  }
  if (named == 0) return std::nullopt;
  for (const std::vector<std::string>& subfolders : {{""}, folders_beside(list)}) {
    for (int dropped = 0; dropped <= longest; ++dropped) {
      std::vector<ListPaths> fitting;
      for (const std::string& subfolder : subfolders) {
        const ListPaths paths{list.parent_path(), column, dropped, subfolder};
        if (2 * count_found(paths, sample) > named) fitting.push_back(paths);
      }
      if (!fitting.empty()) return fitting.size() == 1 ? std::optional(fitting[0]) : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace

bool looks_like_path(const std::string& cell) {
  return cell.find_first_of("./\\") != std::string::npos && !spreadsheet::is_number(cell);
}

std::optional<ListPaths> find_paths(const std::vector<spreadsheet::Row>& rows,
                                    const std::filesystem::path& list) {
  constexpr int kSampledRows = 500, kSampledMovedRows = 40, kSampledColumns = 20;
  const Sample sample = sample_of(rows, kSampledRows);
  std::optional<ListPaths> best;
  for (int column = 0, most = 0; column < kSampledColumns; ++column) {
    const ListPaths paths{list.parent_path(), column};
    if (const int found = count_found(paths, sample); found > most) {
      best = paths;
      most = found;
    }
  }
  for (int column = 0; !best && column < kSampledColumns; ++column)
    best = moved_paths(sample_of(rows, kSampledMovedRows), column, list);
  return best;
}

std::string ListPaths::name_of(const std::string& written) const {
  if (!are_moved()) {
    const std::filesystem::path within = std::filesystem::path(written).lexically_relative(
        absolute(folder / ".").lexically_normal());
    return within.empty() || *within.begin() == ".." ? written : within.generic_string();
  }
  std::string tail = written;
  std::ranges::replace(tail, '\\', '/');
  for (int i = 0; i < dropped_parts; ++i) tail.erase(0, tail.find('/') + 1);
  return subfolder + tail.substr(std::min(tail.find_first_not_of('/'), tail.size()));
}

/// A backslash is Windows' slash, unless a file really has one in its name.
std::filesystem::path ListPaths::file_of(const std::string& written) const {
  std::string name = are_moved() ? name_of(written) : written;
  if (name.find('\\') != std::string::npos && !is_file(folder / name))
    std::ranges::replace(name, '\\', '/');
  return folder / name;
}

bool ListPaths::finds(const spreadsheet::Row& row) const {
  return !row.cell(column).empty() && is_file(file_of(row.cell(column)));
}

}  // namespace eigenface::listing
