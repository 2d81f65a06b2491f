#pragma once

#include <gtest/gtest.h>

#include <filesystem>

namespace eigenface::test {

/// The base of every test that reads the folder named by `EIGENFACE_TEST_DATA`. Without that
/// variable the test is skipped, visibly.
class WithTestData : public testing::Test {
 protected:
  void SetUp() override;
  /// Such as `data("faces/att")`. Throws if it is missing, so a wrong folder cannot pass.
  static std::filesystem::path data(const std::filesystem::path& name);
};

}  // namespace eigenface::test
