#pragma once

#include <cstdint>

#include "core/linalg/kernels/kernel_table.h"
#include "core/linalg/kernels/lanes.h"

namespace eigenface {

/// Matrix products in float or double, a tile of registers at a time.
template <typename Isa, typename T>
class RealLoops {
 public:
  static constexpr RealKernels<T> table() {
    return {add_row_products, add_product, centre, centre_block};
  }

 private:
  using L = Lanes<Isa, T>;
  using Vector = typename L::Vector;
  using Input = Block<const T>;
  static constexpr int kLong = Isa::kTileLong;
  static constexpr int kShort = Isa::kTileShort;
  /// Depths at which the operand that a tile reuses stays in the first-level cache.
  static constexpr int kDotDepth = 4096 / sizeof(T);
  static constexpr int kProductDepth = 128;

  /// A tile that hangs over the edge repeats the last row, and drops what it computes for it.
  template <int Count>
  static void point_at_rows(Input block, const T* (&rows)[Count]) {
    for (int r = 0; r < Count; ++r) rows[r] = block.row(r < block.rows ? r : block.rows - 1);
  }

  /// Meanwhile fetches as long a row from `ahead` into the cache.
  template <int Rows>
  static void add_dot_tile(Input a, Input b, Block<T> c, const T* ahead) {
    const T* left[Rows];
    const T* right[kLong];
    point_at_rows(a, left);
    point_at_rows(b, right);
    Vector sums[Rows][kLong] = {};
    const auto step = [&](auto load) __attribute__((always_inline)) {
      Vector x[Rows];
      for (int r = 0; r < Rows; ++r) x[r] = load(left[r]);
      for (int j = 0; j < kLong; ++j) {
        const Vector y = Isa::in_register(load(right[j]));
        for (int r = 0; r < Rows; ++r) sums[r][j] += x[r] * y;
      }
    };
    int i = 0;
    for (; i + L::kCount <= a.columns; i += L::kCount) {
      __builtin_prefetch(ahead + i, 0, 2);
      step([i](const T* row) { return L::load(row + i); });
    }
    if (i < a.columns) step([&](const T* row) { return L::load_first(row + i, a.columns - i); });
#pragma GCC unroll 8
    for (int r = 0; r < Rows; ++r) {
#pragma GCC unroll 8
      for (int j = 0; j < kLong; ++j) {
        if (r < a.rows && j < b.rows) c.row(r)[j] += L::sum(sums[r][j]);
      }
    }
  }

  static void add_row_products(Input a, Input b, Block<T> c) {
    for (int j = 0; j < b.rows; j += kLong) {
      for (int i = 0; i < a.columns; i += kDotDepth) {
        const Input right = b.some_rows(j, kLong).some_columns(i, kDotDepth);
        for (int r = 0; r < a.rows; r += kShort) {
          const Input left = a.some_rows(r, kShort).some_columns(i, kDotDepth);
          const Block<T> out = c.some_rows(r, kShort).some_columns(j, kLong);
          const int later = j + kLong + r / kShort % kLong;
          const T* ahead = b.row(later < b.rows ? later : j) + i;
          if (left.rows == 1) {
            add_dot_tile<1>(left, right, out, ahead);
          } else {
            add_dot_tile<kShort>(left, right, out, ahead);
          }
        }
      }
    }
  }

  /// `Whole` says that B is as wide as the tile, so that its loads need no mask.
  template <int Rows, bool Whole>
  static void add_product_tile(Input a, Input b, Block<T> c) {
    const T* left[Rows];
    point_at_rows(a, left);
    int counts[kShort];
    for (int v = 0; v < kShort; ++v) {
      const int rest = b.columns - v * L::kCount;
      counts[v] = rest < 0 ? 0 : rest < L::kCount ? rest : L::kCount;
    }
    const auto load = [&](const T* row, int v) {
      return Whole ? L::load(row + v * L::kCount) : L::load_first(row + v * L::kCount, counts[v]);
    };
    for (int r = 0; r < c.rows; ++r) {
      for (int j = 0; j < c.columns; j += L::kCount) __builtin_prefetch(c.row(r) + j);
    }
    Vector sums[Rows][kShort] = {};
    for (int i = 0; i < b.rows; ++i) {
      Vector right[kShort];
      for (int v = 0; v < kShort; ++v) right[v] = load(b.row(i), v);
      for (int r = 0; r < Rows; ++r) {
        for (int v = 0; v < kShort; ++v) sums[r][v] += left[r][i] * right[v];
      }
    }
#pragma GCC unroll 8
    for (int r = 0; r < Rows; ++r) {
#pragma GCC unroll 8
      for (int v = 0; v < kShort; ++v) {
        if (r >= a.rows) continue;
        const Vector total = load(c.row(r), v) + sums[r][v];
        if constexpr (Whole) {
          L::store(c.row(r) + v * L::kCount, total);
        } else {
          L::store_first(c.row(r) + v * L::kCount, counts[v], total);
        }
      }
    }
  }

  template <int Rows>
  static void add_product_in_tiles(Input a, Input b, Block<T> c, int depth) {
    constexpr int kWidth = kShort * L::kCount;
    for (int i = 0; i < b.rows; i += depth) {
      for (int j = 0; j < b.columns; j += kWidth) {
        const Input right = b.some_rows(i, depth).some_columns(j, kWidth);
        for (int r = 0; r < a.rows; r += Rows) {
          const Input left = a.some_rows(r, Rows).some_columns(i, depth);
          const Block<T> out = c.some_rows(r, Rows).some_columns(j, kWidth);
          if (right.columns == kWidth) {
            add_product_tile<Rows, true>(left, right, out);
          } else {
            add_product_tile<Rows, false>(left, right, out);
          }
        }
      }
    }
  }

  static void add_product(Input a, Input b, Block<T> c) {
    // One row reuses nothing, so it reads B in as few streams as the prefetcher can follow.
    if (a.rows == 1) return add_product_in_tiles<1>(a, b, c, 8);
    add_product_in_tiles<kLong>(a, b, c, kProductDepth);
  }

  static double centre(const std::uint8_t* bytes, const double* mean, const double* weight,
                       int count, T* out) {
    using Doubles = Lanes<Isa, double>;
    using Narrow = Lanes<Isa, T, Doubles::kCount * sizeof(T)>;
    typename Doubles::Vector squares = {};
    int i = 0;
    for (; i + Doubles::kCount <= count; i += Doubles::kCount) {
      const auto values =
          (Isa::widen(bytes + i, double{}) - Doubles::load(mean + i)) * Doubles::load(weight + i);
      Narrow::store(out + i, __builtin_convertvector(values, typename Narrow::Vector));
      squares += values * values;
    }
    double squared_length = Doubles::sum(squares);
    for (; i < count; ++i) {
      const double value = (bytes[i] - mean[i]) * weight[i];
      out[i] = static_cast<T>(value);
      squared_length += value * value;
    }
    return squared_length;
  }

  static void centre_block(ByteBlock bytes, const T* mean, const T* weight, Block<T> out) {
    constexpr int kRowsAtOnce = 8;
    const int whole = bytes.columns / L::kCount * L::kCount;
    for (int first = 0; first < bytes.rows; first += kRowsAtOnce) {
      const ByteBlock some = bytes.some_rows(first, kRowsAtOnce);
      for (int c = 0; c < whole; c += L::kCount) {
        const Vector means = L::load(mean + c);
        const Vector weights = L::load(weight + c);
        for (int r = 0; r < some.rows; ++r)
          L::store(out.row(first + r) + c, (Isa::widen(some.row(r) + c, T{}) - means) * weights);
      }
    }
    for (int c = whole; c < bytes.columns; ++c) {
      for (int r = 0; r < bytes.rows; ++r)
        out.row(r)[c] = (static_cast<T>(bytes.row(r)[c]) - mean[c]) * weight[c];
    }
  }
};

}  // namespace eigenface
