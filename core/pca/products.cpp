#include "core/pca/products.h"

#include "core/base/eigen_view.h"

namespace eigenface {
namespace {

template <typename T>
Matrix<T> multiply_rows(const Matrix<T>& a, const Matrix<T>& b, const Job& job) {
  job.throw_if_stopped();
  Matrix<T> result(a.rows(), b.rows());
  if (!result.empty()) view(result).noalias() = view(a) * view(b).transpose();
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
