#pragma once

#include <QImage>
#include <string>
#include <vector>

#include "core/base/job.h"
#include "core/images/face_set.h"
#include "core/recognition/model.h"

namespace eigenface::ui {

/// Every face of a set as a point in a model's face space, without the mirrored copies.
struct FaceCloud {
  struct Member {
    GalleryEntry entry;
    int person = -1;  ///< A position in `people`; -1 when unlabelled.
    bool held_out = false;
  };

  Model model;
  FaceSet faces;
  std::vector<std::string> people{};
  std::vector<Member> members{};
  Matrix<float> weights{};  ///< One row for each member, on every component of the basis.

  int size() const { return static_cast<int>(members.size()); }
  /// The member that is this image of the face set, or -1.
  int member_of(int image) const;
  /// As the model sees it.
  QImage picture(int member) const;
};

FaceCloud make_cloud(Model model, FaceSet faces, const Job& job = {});

/// The cloud with only these members, and only their people.
FaceCloud part_of(const FaceCloud& cloud, const std::vector<int>& members);

}  // namespace eigenface::ui
