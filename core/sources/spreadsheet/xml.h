#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace eigenface::spreadsheet {

/// An element as it opens. Names come without their namespace prefix.
struct XmlElement {
  std::string_view name;
  const char** attributes;

  /// Empty if it has no such attribute.
  std::string_view operator[](std::string_view attribute) const;
};

using XmlOpen = std::function<void(const XmlElement& element)>;
/// `text` is what came since the last element opened.
using XmlClose = std::function<void(std::string_view name, const std::string& text)>;

/// False if the XML is not well formed. What `open` or `close` throws is passed on.
bool visit_xml(std::string_view xml, const XmlOpen& open, const XmlClose& close);

}  // namespace eigenface::spreadsheet
