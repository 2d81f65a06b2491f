#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"

namespace eigenface {

/// A Bᵀ, in float or double: the dot product of every row of `a` with every row of `b`.
template <typename T>
Matrix<T> row_products(const Matrix<T>& a, const Matrix<T>& b, const Job& job = {});

}  // namespace eigenface
