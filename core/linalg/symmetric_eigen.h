#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/base/matrix.h"

namespace eigenface {

struct Eigenpairs {
  std::vector<double> values;  ///< Falling.
  Matrix<double> vectors;      ///< One unit-length row for each value.
};

/// The `count` largest eigenpairs of a small symmetric matrix, zeros included.
Eigenpairs solve_symmetric(const Matrix<double>& matrix, int count, const Job& job = {});

}  // namespace eigenface
