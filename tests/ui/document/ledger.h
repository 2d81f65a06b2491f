#pragma once

#include <map>
#include <set>
#include <string>

#include "core/project/project.h"
#include "core/recognition/preparation.h"

namespace eigenface::test {

/// Who is in a project, kept by rules of the test's own. A face goes by a hash of its numbers.
struct Ledger {
  struct Face {
    std::string person;
    bool held_out = false;
    bool operator==(const Face&) const = default;
  };

  std::map<std::size_t, Face> faces;
  std::map<std::size_t, std::string> forgotten{};
  std::string report_title{};

  static std::size_t id_of(const FaceImage& image) {
    return std::hash<std::string_view>()(pixels_of(image));
  }

  static Ledger of(const Project& project) {
    Ledger ledger;
    ledger.report_title = project.report.title;
    for (const FaceImage& image : project.faces.images)
      ledger.faces[id_of(image)] = {image.person, image.held_out};
    if (!project.imported) return ledger;
    const Gallery& gallery = *project.model.value().gallery;
    for (std::size_t i = 0; i < gallery.entries.size(); ++i) {
      if (gallery.entries[i].image >= 0) continue;
      ledger.faces[std::hash<double>()(gallery.projections.squared_lengths[i])] = {
          gallery.entries[i].person};
    }
    return ledger;
  }

  void rename(const std::string& from, const std::string& to) {
    for (auto& [id, face] : faces) {
      if (face.person == from) face.person = to;
    }
  }

  void forget(const std::string& person) {
    for (const auto& [id, face] : faces) {
      if (face.person == person) forgotten[id] = person;
    }
    std::erase_if(faces, [&](const auto& face) { return face.second.person == person; });
  }

  std::string text() const {
    std::string all = report_title + ' ';
    for (const auto& [id, face] : faces)
      all += std::to_string(id % 1000) + ':' + face.person + (face.held_out ? "* " : " ");
    return all;
  }
};

}  // namespace eigenface::test
