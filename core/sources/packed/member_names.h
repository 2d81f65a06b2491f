#pragma once

#include <string>
#include <string_view>

#include "core/sources/packed/archive_reader.h"
#include "core/sources/questions.h"

namespace eigenface::packed {

/// A member with the name that an archive stores as `bytes`.
Member member_named(std::string_view bytes);

NeedsChoice names_not_in(const std::string& encoding, const std::string& path);

}  // namespace eigenface::packed
