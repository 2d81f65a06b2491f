#include "core/sources/listing/listing.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/scratch_folder.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace eigenface;
  return fuzz::run(data, size, [](std::string_view bytes) {
    static const test::ScratchFolder folder;
    static const auto list = folder.write("a/1", "").parent_path().parent_path() / "list";
    Questions questions;
    std::vector<Message> notes;
    const spreadsheet::Text text = spreadsheet::decode_text(bytes, list);
    for (const listing::Entry& entry : listing::list_lines(text, list, {}, questions, notes)) {
      fuzz::require(entry.line > 0);
      fuzz::require_utf8(entry.name + entry.person);
    }
  });
}
