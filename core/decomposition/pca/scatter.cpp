#include "core/decomposition/pca/scatter.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "core/decomposition/pca/centring.h"
#include "core/linalg/gram.h"

namespace eigenface {
namespace {

/// Standardised samples are not whole numbers, so their products are summed in double.
SymmetricMatrix standardised_small_matrix(const CentredSamples& x, const Job& job) {
  constexpr int kColumns = 512;
  const Message stage = Message::tr("Comparing the images");
  SymmetricMatrix small(x.count(), job);
  AlignedMatrix<double> space(x.count(), std::min(kColumns, x.dimensions()));
  for (int column = 0; column < x.dimensions(); column += kColumns) {
    job.report(stage, static_cast<double>(column) / x.dimensions());
    const Block<const double> part = x.read(0, column, space.block());
    small.for_each_strip(job, [&](int first) {
      const Block<double> strip = small.strip(first);
      add_row_products(part.some_rows(first, strip.rows), part.some_rows(0, strip.columns), strip,
                       job.serial());
    });
  }
  return small;
}

}  // namespace

SymmetricMatrix small_matrix(const ByteRows& samples, const Basis& measured, const Job& job) {
  if (!measured.scale.empty()) return standardised_small_matrix({samples, measured}, job);
  SymmetricMatrix products = exact_gram(samples, Lines::Rows, job);
  const ProductCentring centring(products, job);
  return products;
}

SymmetricMatrix scatter_matrix(const ByteRows& samples, const Basis& measured, const Job& job) {
  const std::int64_t n = samples.rows();
  std::vector<std::int64_t> sums;
  for (const double mean : measured.mean) sums.push_back(std::llround(mean * samples.rows()));
  std::vector<double> scale = measured.scale;
  scale.resize(sums.size(), 1);

  SymmetricMatrix scatter = exact_gram(samples, Lines::Columns, job);
  scatter.for_each_row(job, [&](int r, std::span<double> entries) {
    for (int c = 0; c < std::ssize(entries); ++c) {
      // N Σ(a - ā)(b - b̄) = N Σab - Σa Σb, which is still a whole number.
      const std::int64_t centred = n * static_cast<std::int64_t>(entries[c]) - sums[r] * sums[c];
      entries[c] = static_cast<double>(centred) / (scale[r] * scale[c] * samples.rows());
    }
  });
  return scatter;
}

ProductCentring::ProductCentring(SymmetricMatrix& products, const Job& job)
    : offsets_(products.size()) {
  const int n = products.size();
  if (n == 0) return;
  const std::vector<double> ones(n, 1.0);
  std::vector<double> sums(n);
  products.add_products({ones.data(), 0, 1, n}, {sums.data(), 0, 1, n}, job);

  first_squared_ = products(0, 0);
  sum_to_first_ = sums[0] - n * first_squared_ / 2;
  double total = 0;
  for (int r = 0; r < n; ++r) total += offset_of(products(r, 0), sums[r]).to_mean;
  mean_squared_ = total / n;
  for (int r = 0; r < n; ++r) offsets_[r] = offset_of(products(r, 0), sums[r]);
  products.for_each_row(job, [&](int r, std::span<double> row) { centre_row(offsets_[r], row); });
}

double ProductCentring::centre_probe(std::span<double> products, double squared_length) const {
  const Offset own = offset_of(products[0], std::reduce(products.begin(), products.end()));
  centre_row(own, products);
  return std::max(0.0, squared_length - 2 * own.to_first - 2 * own.to_mean);
}

ProductCentring::Offset ProductCentring::offset_of(double product_with_first,
                                                   double sum_of_products) const {
  const auto n = static_cast<double>(offsets_.size());
  const double to_first = product_with_first - first_squared_ / 2;
  return {to_first, (sum_of_products - n * to_first - sum_to_first_) / n - mean_squared_ / 2};
}

void ProductCentring::centre_row(Offset own, std::span<double> products) const {
  for (int c = 0; c < std::ssize(products); ++c) {
    const double exact = products[c] - own.to_first - offsets_[c].to_first;
    products[c] = exact - (own.to_mean + offsets_[c].to_mean);
  }
}

}  // namespace eigenface
