#include "core/linalg/products.h"

#include <cassert>

#include "core/linalg/multiply.h"

namespace eigenface {

template <typename T>
Matrix<T> row_products(const Matrix<T>& a, const Matrix<T>& b, const Job& job) {
  Matrix<T> result(a.rows(), b.rows());
  assert(result.empty() || a.columns() == b.columns());
  add_row_products(block_of(a), block_of(b), block_of(result), job);
  return result;
}
template Matrix<float> row_products(const Matrix<float>&, const Matrix<float>&, const Job&);
template Matrix<double> row_products(const Matrix<double>&, const Matrix<double>&, const Job&);

}  // namespace eigenface
