#pragma once

#include <string>
#include <string_view>

#include "core/sources/packed/archive_reader.h"
#include "core/sources/questions.h"

namespace eigenface::packed {

/// A member with the name that an archive stores as `bytes`.
Member member_named(std::string_view bytes);

/// The name that `bytes` spell in `encoding`. Throws `names_not_in`.
std::string name_in(const std::string& encoding, std::string_view bytes, const std::string& path);

NeedsChoice names_not_in(const std::string& encoding, const std::string& path);

}  // namespace eigenface::packed
