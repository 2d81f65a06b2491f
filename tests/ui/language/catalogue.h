#pragma once

#include <QString>
#include <QXmlStreamReader>
#include <filesystem>
#include <vector>

#include "core/base/files.h"

namespace eigenface::test {

struct CatalogueEntry {
  QString context;
  QString source{};
  QString translation{};
  bool finished = false;
};

/// The texts of a Qt Linguist file.
inline std::vector<CatalogueEntry> read_catalogue(const std::filesystem::path& path) {
  std::vector<CatalogueEntry> entries;
  QString context;
  QXmlStreamReader xml(QByteArray::fromStdString(read_file(path)));
  while (!xml.atEnd()) {
    if (xml.readNext() != QXmlStreamReader::StartElement) continue;
    if (xml.name() == u"name") {
      context = xml.readElementText();
    } else if (xml.name() == u"source") {
      entries.push_back({context, xml.readElementText()});
    } else if (xml.name() == u"translation") {
      entries.back().finished = !xml.attributes().hasAttribute("type");
      entries.back().translation = xml.readElementText();
    }
  }
  return entries;
}

}  // namespace eigenface::test
