#include <algorithm>
#include <charconv>
#include <cstring>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/sources/arrays/readers.h"
#include "core/sources/listing/listing.h"
#include "core/sources/packed/archive_reader.h"
#include "core/sources/spreadsheet/number.h"

namespace eigenface::arrays {
namespace {

/// Takes the header off the bytes of a file. It is a Python dictionary:
/// {'descr': '<f8', 'fortran_order': False, 'shape': (4, 6), }
std::string_view take_npy_header(std::string_view& bytes, const std::string& path) {
  constexpr std::size_t kVersionAt = 6, kLengthAt = 8;
  if (!bytes.starts_with(kNpyMark) || bytes.size() < kLengthAt + 4) throw cut_short(path);
  const int length_bytes = bytes[kVersionAt] == 1 ? 2 : 4;
  std::size_t length = 0;
  std::memcpy(&length, &bytes[kLengthAt], length_bytes);
  const std::string_view header = bytes.substr(kLengthAt + length_bytes, length);
  if (header.size() < length) throw cut_short(path);
  bytes.remove_prefix(kLengthAt + length_bytes + length);
  return header;
}

/// What follows the key and its colon, to the end of the header.
std::string_view after_key(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', header.find(key));
  return colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
}

std::optional<std::vector<std::int64_t>> parse_shape(std::string_view text) {
  constexpr std::size_t kMostAxes = 64;
  if (!text.starts_with('(')) return std::nullopt;
  std::vector<std::int64_t> shape;
  while (shape.size() <= kMostAxes) {
    // Python 2 wrote (400L, 64L).
    text.remove_prefix(std::min(text.find_first_not_of("(, L"), text.size()));
    if (text.starts_with(')')) return shape;
    const auto [end, fault] =
        std::from_chars(text.data(), text.data() + text.size(), shape.emplace_back());
    if (fault != std::errc() || shape.back() < 0) break;
    text.remove_prefix(end - text.data());
  }
  return std::nullopt;
}

std::vector<std::string> npy_texts(std::string_view data, std::int64_t count, std::int64_t size,
                                   const std::string& encoding) {
  std::vector<std::string> texts;
  for (std::int64_t i = 0; i < count; ++i) {
    const std::string text = to_utf8(data.substr(i * size, size), encoding);
    texts.push_back(spreadsheet::label_in(trimmed(text.c_str())));
  }
  return texts;
}

}  // namespace

Array parse_npy(std::string bytes, const std::string& name, const std::string& path,
                const std::string& encoding) {
  const auto file = std::make_shared<const std::string>(std::move(bytes));
  std::string_view data = *file;
  const std::string_view header = take_npy_header(data, path), quoted = after_key(header, "descr");
  const auto shape = parse_shape(after_key(header, "shape"));
  if (quoted.empty() || !shape) throw cut_short(path);
  const std::string_view type = quoted.substr(1, quoted.find(quoted[0], 1) - 1);
  if (type.starts_with("|O")) throw pickled(path);
  int length = 0;
  if (type.size() > 2) std::from_chars(&type[2], type.data() + type.size(), length);
  const char kind = length > 0 ? type[1] : '?';
  const bool is_big = type.starts_with('>');
  const bool is_text = kind == 'U' || kind == 'S';
  const Numbers::Reader reader = number_reader(kind, length, is_big);
  if (!reader && !is_text) {
    throw Error(ErrorKind::Unsupported, path,
                Message::tr("The array “{0}” holds neither plain numbers nor text.").with(name),
                Message::tr("Save the pixels and the labels as arrays of their own."));
  }

  const std::int64_t size = std::int64_t{length} * (kind == 'U' ? 4 : 1);
  auto needed = static_cast<double>(size);
  for (const std::int64_t side : *shape) needed *= static_cast<double>(side);
  if (!(needed <= static_cast<double>(data.size()))) throw cut_short(path);
  Array array{name, *shape, after_key(header, "fortran_order").starts_with("True")};
  if (!is_text) {
    array.numbers = {file, data.data(), reader};
  } else if (array.count() <= limits::kSourceEntries) {
    const char* wide = is_big ? "UTF-32BE" : "UTF-32LE";
    array.texts = npy_texts(data, array.count(), size, kind == 'U' ? wide : encoding);
    // Names that differ only in what cannot be read would become one person.
    const auto is_garbled = [](const std::string& text) {
      return text.find(kReplacementCharacter) != std::string::npos;
    };
    if (kind == 'S' && array.count() > 1 && std::ranges::any_of(array.texts, is_garbled))
      throw names_not_in(encoding, path);
  }
  return array;
}

ArrayFile read_npy(const std::string& path, const std::string& encoding) {
  check_array_bytes(static_cast<double>(readable_size(path)), path);
  return {{parse_npy(read_file(path), stem_of(path), path, encoding)}};
}

ArrayFile read_npz(const std::string& path, const std::string& encoding, const Job& job) {
  double stated_bytes = 0;
  for (packed::ArchiveReader zip(path); const auto member = zip.next();) {
    stated_bytes += static_cast<double>(member->size);
  }
  check_array_bytes(stated_bytes, path);

  ArrayFile file;
  for (packed::ArchiveReader zip(path); const auto member = zip.next();) {
    job.report(Message::tr("Reading arrays"), zip.fraction_done());
    if (!member->name.ends_with(".npy") || listing::is_hidden(member->name)) continue;
    const std::string name = stem_of(member->name);
    try {
      file.arrays.push_back(
          parse_npy(zip.read_whole(*member, limits::kArrayBytes), name, path, encoding));
    } catch (const NeedsChoice&) {
      throw;
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Unsupported) throw;
      file.obstacle = error;
      file.notes.push_back(Message::tr("“{0}” is left out: {1}").with(name, error.cause()));
    }
  }
  return file;
}

}  // namespace eigenface::arrays
