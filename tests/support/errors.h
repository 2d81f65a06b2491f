#pragma once

#include <gmock/gmock.h>

#include <string>

#include "core/base/error.h"

namespace eigenface::test {

/// Matches a function that throws an `Error` of this kind whose message holds `words`.
inline auto refuses(ErrorKind kind, const std::string& words) {
  return testing::Throws<Error>(
      testing::AllOf(testing::Property(&Error::kind, kind),
                     testing::Property(&Error::what, testing::HasSubstr(words))));
}

}  // namespace eigenface::test
