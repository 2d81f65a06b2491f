#pragma once

#include <functional>
#include <span>

#include "core/linalg/symmetric_eigen.h"
#include "core/linalg/symmetric_matrix.h"

namespace eigenface {

/// Told the largest eigenvalues so far, says how many of them to keep. Keeping all asks for more.
using KeepRule = std::function<int(std::span<const double> largest)>;

/// The leading eigenpairs to full precision, in time that grows as the cube of the size.
/// Reflections make the matrix tridiagonal, that is solved, and its vectors are reflected back.
Eigenpairs solve_dense(SymmetricMatrix matrix, const KeepRule& keep, const Job& job);

}  // namespace eigenface
