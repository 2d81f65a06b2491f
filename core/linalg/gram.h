#pragma once

#include "core/base/byte_rows.h"
#include "core/base/job.h"
#include "core/linalg/kernels/kernels.h"
#include "core/linalg/symmetric_matrix.h"

namespace eigenface {

enum class Lines { Rows, Columns };

/// The dot product of every two rows, or every two columns. They are whole numbers and exact, so
/// every kernel gives the same matrix.
SymmetricMatrix exact_gram(const ByteRows& bytes, Lines lines, const Job& job,
                           const Kernels& kernels = best_kernels());

}  // namespace eigenface
