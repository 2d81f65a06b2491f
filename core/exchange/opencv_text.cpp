#include <algorithm>
#include <cctype>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/exchange/opencv_model.h"
#include "core/sources/packed/gzip.h"

namespace eigenface {
namespace {

/// At least as deep as the text nests: by brackets, by tags, or by YAML's keys, dashes and indents.
int nesting_of(std::string_view text) {
  int open = 0;
  int in_line = 0;
  int deepest = 0;
  bool is_indent = true;
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    const char c = text[i];
    const auto next = static_cast<unsigned char>(text[i + 1]);
    is_indent = c == '\n' || (is_indent && c == ' ');
    if (c == '\n') in_line = 0;
    if (is_indent || c == ':' || (c == '-' && !std::isdigit(next) && next != '.')) ++in_line;
    if (c == '[' || c == '{' || (c == '<' && next != '/')) ++open;
    if (c == ']' || c == '}' || (c == '<' && next == '/')) open = std::max(0, open - 1);
    deepest = std::max(deepest, open + in_line);
  }
  return deepest;
}

}  // namespace

std::string read_opencv_text(const std::filesystem::path& path) {
  constexpr int kDeepest = 400;  // A model needs about 20, and OpenCV recurses without a limit.
  const auto check_size = [&](std::uintmax_t bytes) {
    if (bytes <= limits::kModelBytes) return;
    throw Error(ErrorKind::TooLarge, path,
                Message::tr("It holds more than {0} MiB, the limit for a model.")
                    .with(limits::kModelBytes / limits::kMebibyte));
  };
  check_size(readable_size(path));
  packed::Gzip file(path.string());
  std::string text;
  for (std::string_view block; !(block = file.next()).empty(); text += block)
    check_size(text.size());
  // OpenCV's XML parser reads past the end of text that stops inside a tag.
  const bool is_xml = text.find("<?xml") < 4;
  const bool stops_early =
      !trimmed(text).ends_with("</opencv_storage>") || text.find('\0') != std::string::npos;
  if ((is_xml && stops_early) || nesting_of(text) > kDeepest) {
    throw Error(ErrorKind::Damaged, path, Message::tr("The model is cut short or damaged."),
                Message::tr("Save it again from OpenCV."));
  }
  return text;
}

}  // namespace eigenface
