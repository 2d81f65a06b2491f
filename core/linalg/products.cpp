#include "core/linalg/products.h"

#include <cassert>

#include "core/linalg/multiply.h"

namespace eigenface {
namespace {

template <typename T>
Matrix<T> multiply_rows(const Matrix<T>& a, const Matrix<T>& b, const Job& job) {
  Matrix<T> result(a.rows(), b.rows());
  assert(result.empty() || a.columns() == b.columns());
  add_row_products(block_of(a), block_of(b), block_of(result), job);
  return result;
}

}  // namespace

Matrix<float> row_products(const Matrix<float>& a, const Matrix<float>& b, const Job& job) {
  return multiply_rows(a, b, job);
}

Matrix<double> row_products(const Matrix<double>& a, const Matrix<double>& b, const Job& job) {
  return multiply_rows(a, b, job);
}

}  // namespace eigenface
