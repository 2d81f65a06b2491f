#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/platform/process.h"

namespace eigenface::test {

/// Each one's name and bytes.
using Members = std::vector<std::pair<std::string, std::string>>;

struct Packing {
  const char* ending = ".zip";
  const char* options = "";
};

/// The bytes of an archive. A zip's names are written as they are, and not marked as Unicode.
inline std::string packed(const Members& members, const Packing& packing = {}) {
  const ThreadSetting locale =
      std::string_view(packing.ending) != ".zip" ? use_utf8_locale() : ThreadSetting();
  std::string bytes(1 << 20, '\0');
  std::size_t size = 0;
  archive* writer = archive_write_new();
  archive_write_set_format_filter_by_ext(writer, packing.ending);
  archive_write_set_options(writer, packing.options);
  archive_write_set_passphrase(writer, "word");
  archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
  for (const auto& [name, content] : members) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, (name.ends_with('/') ? AE_IFDIR : AE_IFREG) | 0644);
    archive_entry_set_size(entry, std::ssize(content));
    archive_write_header(writer, entry);
    archive_write_data(writer, content.data(), content.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes.substr(0, size);
}

/// An .xlsx file whose second sheet is the first that is visible, with no part under its usual
/// name. Style 1 has the number format `format`, and style 2 is a built-in time.
inline std::string workbook(const std::string& sheet, const std::string& format = "yyyy",
                            const std::string& settings = "") {
  return packed(
      {{"_rels/.rels", R"(<r><l Type="x/officeDocument" Target="w/book.xml"/></r>)"},
       {"w/book.xml", R"(<w xmlns:r="r">)" + settings +
                          R"(<sheet state="hidden" r:id="a"/><sheet r:id="b"/></w>)"},
       {"w/_rels/book.xml.rels", R"(<r><l Id="a" Target="a.xml"/><l Id="b" Target="/w/b.xml"/>
          <l Id="cover" Target="cover.xml"/>
          <l Type="x/sharedStrings" Target="../Texts.xml"/><l Type="x/styles" Target="looks.xml"/></r>)"},
       {"texts.xml", R"(<s><si><r><t>a, </t></r><r><t>"b"</t></r></si><si><t>day</t></si></s>)"},
       {"w/looks.xml",
        "<s><numFmt numFmtId='164' formatCode='" + format +
            R"('/><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="21"/></cellXfs></s>)"},
       {"w/a.xml", "<s><row><c><v>9</v></c></row></s>"},
       {"w/cover.xml", R"(<s><row><c t="str"><v>Lab 3</v></c></row></s>)"},
       {"w/b.xml", sheet}});
}

}  // namespace eigenface::test
