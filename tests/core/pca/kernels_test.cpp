#include "core/linalg/kernels/kernels.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "core/linalg/gram.h"
#include "core/linalg/multiply.h"
#include "core/linalg/sign.h"
#include "tests/core/pca/same_bits.h"
#include "tests/core/pca/samples.h"
#include "tests/core/pca/spelled_out_vnni.h"
#include "tests/support/errors.h"
#include "tests/support/property.h"

namespace eigenface::test {
namespace {

template <typename Out, typename T>
Matrix<Out> products_by_definition(const Matrix<T>& a, const Matrix<T>& b) {
  Matrix<Out> result(a.rows(), b.rows());
  for (int r = 0; r < a.rows(); ++r) {
    for (int c = 0; c < b.rows(); ++c) result(r, c) = sum_of_products(a.row(r), b.row(c));
  }
  return result;
}

Matrix<double> in_full(const SymmetricMatrix& matrix) {
  Matrix<double> full(matrix.size(), matrix.size());
  for (int r = 0; r < full.rows(); ++r) {
    for (int c = 0; c < full.columns(); ++c) full(r, c) = matrix(r, c);
  }
  return full;
}

class EachKernel : public testing::TestWithParam<const Kernels*> {
 protected:
  static bool gram_is_exact(const ByteMatrix& bytes) {
    const auto expected = products_by_definition<double>(bytes, bytes);
    return in_full(exact_gram(bytes, Lines::Rows, {}, *GetParam())) == expected &&
           in_full(exact_gram(transposed(bytes), Lines::Columns, {}, *GetParam())) == expected;
  }

  /// Whole numbers this small multiply exactly in float too.
  template <typename T>
  static bool products_are_exact(int rows, int columns, int depth) {
    const Matrix<T> a = noise<T>(rows, depth, 1);
    const Matrix<T> b = noise<T>(columns, depth, 2);
    const Matrix<T> b_by_columns = transposed(b);
    Matrix<T> by_rows(rows, columns);
    Matrix<T> by_columns(rows, columns);
    const RealKernels<T>& kernels = real_kernels<T>(*GetParam());
    kernels.add_row_products(block_of(a), block_of(b), block_of(by_rows));
    kernels.add_product(block_of(a), block_of(b_by_columns), block_of(by_columns));
    return by_rows == products_by_definition<T>(a, b) && by_columns == by_rows;
  }
};

INSTANTIATE_TEST_SUITE_P(Supported, EachKernel, testing::ValuesIn(supported_kernels()),
                         [](const auto& kernels) {
                           std::string name = kernels.param->name;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST_P(EachKernel, GramIsExactForAnySmallShape) {
  check_property(
      [] { RC_ASSERT(gram_is_exact(noise(*rc::gen::inRange(1, 60), *rc::gen::inRange(1, 70)))); });
}

TEST_P(EachKernel, GramIsExactAcrossStripsAndStretches) {
  EXPECT_TRUE(gram_is_exact(noise(211, 37)));
  EXPECT_TRUE(gram_is_exact(noise(17, 8195)));
}

TEST_P(EachKernel, GramOfWhiteMegapixelImagesNeitherSaturatesNorOverflows) {
  constexpr int kPixels = 1201 * 1001;
  ByteMatrix bytes(3, kPixels);
  std::ranges::fill(bytes.row(0), 255);
  std::ranges::fill(bytes.row(1), 255);
  const SymmetricMatrix gram = exact_gram(bytes, Lines::Rows, {}, *GetParam());
  EXPECT_EQ(gram(0, 0), 255.0 * 255 * kPixels);
  EXPECT_EQ(gram(1, 0), 255.0 * 255 * kPixels);
  EXPECT_EQ(gram(2, 0), 0);
  EXPECT_EQ(gram(2, 2), 0);
}

TEST_P(EachKernel, GramOfNoisyMegapixelImagesIsExact) {
  const ByteMatrix bytes = noise(2, 1000003);
  EXPECT_EQ(in_full(exact_gram(bytes, Lines::Rows, {}, *GetParam())),
            products_by_definition<double>(bytes, bytes));
}

TEST_P(EachKernel, RealProductsAreRightForAnyShape) {
  check_property([] {
    const int rows = *rc::gen::inRange(1, 16);
    const int columns = *rc::gen::inRange(1, 140);
    const int depth = *rc::gen::inRange(1, 200);
    RC_ASSERT(products_are_exact<float>(rows, columns, depth));
    RC_ASSERT(products_are_exact<double>(rows, columns, depth));
  });
}

TEST_P(EachKernel, GivesThePlainKernelsBits) {
  EXPECT_TRUE(gives_the_plain_kernels_bits(GetParam()->bytes));
}

#ifdef __x86_64__
TEST(AvxVnni, WithItsInstructionSpelledOutGivesThePlainKernelsBits) {
  if (!__builtin_cpu_supports("avx2")) GTEST_SKIP() << "It needs AVX2.";
  EXPECT_TRUE(gives_the_plain_kernels_bits(spelled_out_vnni_bytes));
}
#endif

TEST(KernelChoice, TheLimitIsObeyed) {
  for (const Kernels* kernels : supported_kernels()) {
    EXPECT_EQ(&kernels_up_to(kernels->name), kernels);
  }
  EXPECT_EQ(&kernels_up_to(""), supported_kernels().back());
  EXPECT_THAT([] { kernels_up_to("sse9"); }, refuses(ErrorKind::BadOption, "sse9"));
}

TEST(Sign, TheFirstEntryOfLargestMagnitudeEndsPositive) {
  check_property([] {
    auto direction = *rc::gen::nonEmpty(
        rc::gen::container<std::vector<float>>(rc::gen::cast<float>(rc::gen::inRange(-20, 21))));
    const auto largest = std::ranges::max_element(direction, {}, [](float x) { return x * x; });
    const float before = *largest;
    RC_ASSERT(make_largest_positive(std::span(direction)) == (before < 0));
    RC_ASSERT(*largest == std::abs(before));
  });
}

TEST(RowProducts, EqualTheDefinitionAcrossBlocks) {
  const Matrix<double> a = noise<double>(53, 2100, 1);
  const Matrix<double> b = noise<double>(50, 2100, 2);
  EXPECT_EQ(row_products(a, b), products_by_definition<double>(a, b));
}

TEST(RowProducts, OfNothingAreEmptyOrZero) {
  EXPECT_EQ(row_products(Matrix<float>(0, 4), Matrix<float>(3, 4)), Matrix<float>(0, 3));
  EXPECT_EQ(row_products(Matrix<float>(2, 0), Matrix<float>(3, 0)), Matrix<float>(2, 3));
}

}  // namespace
}  // namespace eigenface::test
