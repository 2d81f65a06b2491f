#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"

namespace eigenface {

/// A Bᵀ: the dot product of every row of `a` with every row of `b`, by this processor's best
/// kernel.
Matrix<float> row_products(const Matrix<float>& a, const Matrix<float>& b, const Job& job = {});
Matrix<double> row_products(const Matrix<double>& a, const Matrix<double>& b, const Job& job = {});

}  // namespace eigenface
