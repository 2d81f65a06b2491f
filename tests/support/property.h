#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>
#include <utility>

namespace eigenface::test {

/// Checks a RapidCheck property on the same `cases` inputs in every run.
template <typename Property>
void check_property(Property&& property, int cases = 50) {
  rc::detail::TestParams params;
  params.seed = 1991;
  params.maxSuccess = cases;
  const auto result = rc::detail::checkTestable(std::forward<Property>(property),
                                                rc::detail::TestMetadata{}, params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace eigenface::test
