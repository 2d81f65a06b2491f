#pragma once

#include "core/decomposition/pca/centring.h"
#include "core/linalg/symmetric_eigen.h"

namespace eigenface {

// What follows from the eigenpairs (s, v) of the small matrix XᵀX.

/// v / √s for each pair: how much of each centred sample makes up the unit-length eigenface.
template <typename T>
Matrix<T> sample_mixtures(const Eigenpairs& pairs);

/// The eigenfaces w = Xv / √s. Where the sign convention negates w, it negates v too.
Matrix<float> lift(const CentredSamples& x, Eigenpairs& pairs, const Job& job);

/// The fitted samples' own weights, which need no pixels: Xᵀw = XᵀXv / √s = √s v.
Matrix<float> own_weights(const Eigenpairs& pairs);

}  // namespace eigenface
