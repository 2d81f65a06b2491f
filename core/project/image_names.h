#pragma once

// A person's name inside the paths of images, which must follow when they are renamed or forgotten.

#include <set>
#include <string>

#include "core/images/face_set.h"

namespace eigenface {

/// The path with `replacement` wherever the name stands as a word, however spelt. A number of up
/// to three digits counts pictures, and is no trace of anyone.
std::string with_name_replaced(std::string path, const std::string& name,
                               const std::string& replacement);

bool mentions(const std::string& path, const std::string& name);

/// Where a picture of `from` belongs once they are called `to`: `s1/3.pgm` becomes `Ann/3.pgm`.
std::string renamed_path(const std::string& path, const std::string& from, const std::string& to);

std::set<std::string> names_in(const FaceSet& faces);

/// `path`, or else the first of `Ann/3 (2).pgm`, ... that is not `taken`. It is added to them.
std::string claim_path(const std::string& path, std::set<std::string>& taken);

}  // namespace eigenface
