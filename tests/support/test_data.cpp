#include "tests/support/test_data.h"

#include <cstdlib>
#include <stdexcept>

namespace eigenface::test {
namespace {

std::filesystem::path data_folder() {
  const char* folder = std::getenv("EIGENFACE_TEST_DATA");
  return folder ? folder : "";
}

}  // namespace

void WithTestData::SetUp() {
  if (data_folder().empty()) GTEST_SKIP() << "Set EIGENFACE_TEST_DATA to test on real faces.";
}

std::filesystem::path WithTestData::data(const std::filesystem::path& name) {
  return std::filesystem::canonical(data_folder() / name);
}

}  // namespace eigenface::test
