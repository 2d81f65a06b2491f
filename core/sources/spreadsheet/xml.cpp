#include "core/sources/spreadsheet/xml.h"

#include <expat.h>

#include <exception>
#include <memory>

namespace eigenface::spreadsheet {
namespace {

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

struct XmlVisit {
  const XmlOpen& open;
  const XmlClose& close;
  XML_Parser parser;
  std::string text{};
  std::exception_ptr failure{};
};

/// An exception must not pass through Expat's C.
void guarded(void* data, const auto& step) {
  auto& visit = *static_cast<XmlVisit*>(data);
  try {
    if (!visit.failure) step(visit);
  } catch (...) {
    visit.failure = std::current_exception();
    XML_StopParser(visit.parser, XML_FALSE);
  }
}

void on_open(void* data, const char* name, const char** attributes) {
  guarded(data, [&](XmlVisit& visit) {
    visit.text.clear();
    visit.open({without_prefix(name), attributes});
  });
}

void on_close(void* data, const char* name) {
  guarded(data, [&](XmlVisit& visit) {
    if (visit.close) visit.close(without_prefix(name), visit.text);
  });
}

void on_text(void* data, const char* text, int length) {
  guarded(data, [&](XmlVisit& visit) { visit.text.append(text, length); });
}

}  // namespace

std::string_view XmlElement::operator[](std::string_view attribute) const {
  for (const char** pair = attributes; *pair; pair += 2) {
    if (without_prefix(pair[0]) == attribute) return pair[1];
  }
  return {};
}

bool visit_xml(std::string_view xml, const XmlOpen& open, const XmlClose& close) {
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr),
                                                                       XML_ParserFree);
  if (!parser) throw std::bad_alloc();
  XmlVisit visit{open, close, parser.get()};
  XML_SetUserData(parser.get(), &visit);
  XML_SetElementHandler(parser.get(), on_open, on_close);
  XML_SetCharacterDataHandler(parser.get(), on_text);
  const XML_Status status =
      XML_Parse(parser.get(), xml.data(), static_cast<int>(xml.size()), XML_TRUE);
  if (visit.failure) std::rethrow_exception(visit.failure);
  return status == XML_STATUS_OK;
}

}  // namespace eigenface::spreadsheet
