#pragma once

// Lets Eigen work on our matrices in place. Heavy: include it from source files only.

#include <Eigen/Core>

#include "core/base/matrix.h"

namespace eigenface {

template <typename T>
using RowMajor = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

template <typename T>
Eigen::Map<RowMajor<T>> view(Matrix<T>& matrix) {
  return {matrix.data(), matrix.rows(), matrix.columns()};
}

template <typename T>
Eigen::Map<const RowMajor<T>> view(const Matrix<T>& matrix) {
  return {matrix.data(), matrix.rows(), matrix.columns()};
}

}  // namespace eigenface
