#include "core/lessons/walkthrough.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/error.h"
#include "core/lessons/sample.h"
#include "core/linalg/products.h"

namespace eigenface::lessons {
namespace {

/// ‖Xv‖, the root of the small matrix's eigenvalue.
double lifted_length(const Basis& basis, int component) {
  return std::sqrt(basis.eigenvalues[component] * (basis.samples - 1));
}

}  // namespace

void require_variety(const FaceSet& sample) {
  const auto differs = [&](const FaceImage& image) {
    return *image.original != *sample.images.front().original;
  };
  if (std::ranges::none_of(sample.images, differs)) {
    throw Error(ErrorKind::TooFewImages,
                Message::tr("This lesson needs at least two different faces."),
                Message::tr("Open a set of faces, or add some on the Faces page."));
  }
}

Walkthrough walk_through(FaceSet sample, const Job& job) {
  require_variety(sample);
  const ByteMatrix rows = flatten(sample);
  const Matrix<double> centred = centre(rows);
  return {.sample = std::move(sample),
          .small_matrix = row_products(centred, centred, job.quiet()),
          .fit = fit_pca(rows, {.components = {.count = rows.rows() - 1}}, job)};
}

std::vector<float> centred_face(const Walkthrough& walk, int index) {
  std::vector<float> centred(walk.fit.basis.dimensions());
  std::ranges::transform(
      walk.face(index).pixels, walk.fit.basis.mean, centred.begin(),
      [](double level, double mean) { return static_cast<float>(level - mean); });
  return centred;
}

std::vector<double> small_eigenvector(const Walkthrough& walk, int component) {
  // The weights of the training faces are Xᵀw = XᵀXv / ‖Xv‖ = ‖Xv‖ v.
  std::vector<double> v(walk.sample.size());
  for (int i = 0; i < walk.sample.size(); ++i) {
    v[i] = walk.fit.training.weights(i, component) / lifted_length(walk.fit.basis, component);
  }
  return v;
}

std::vector<int> by_influence(const std::vector<double>& v) {
  std::vector<int> order(v.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](int i) { return std::abs(v[i]); });
  return order;
}

std::vector<float> lift(const Walkthrough& walk, int component, int terms) {
  const std::vector<double> v = small_eigenvector(walk, component);
  std::vector<int> order = by_influence(v);
  order.resize(std::min<std::size_t>(terms, order.size()));
  const std::vector<float> mean(walk.fit.basis.mean.begin(), walk.fit.basis.mean.end());
  std::vector<float> sum(mean.size());
  for (const int i : order) {
    const auto weight = static_cast<float>(v[i] / lifted_length(walk.fit.basis, component));
    const auto& face = walk.face(i).pixels;
    for (std::size_t d = 0; d < sum.size(); ++d) {
      sum[d] += weight * (static_cast<float>(face[d]) - mean[d]);
    }
  }
  return sum;
}

}  // namespace eigenface::lessons
