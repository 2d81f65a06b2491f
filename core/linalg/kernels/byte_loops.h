#pragma once

#include <cstdint>

#include "core/linalg/kernels/kernel_table.h"
#include "core/linalg/kernels/lanes.h"

namespace eigenface {

/// Exact dot products of lines of bytes. A panel's sums stay below 255² x 4,096, so fit 32 bits.
template <typename Isa>
class ByteLoops {
 public:
  static constexpr ByteKernels table() { return {kBytes, pack_rows, pack_columns, multiply}; }

 private:
  using Integers = Lanes<Isa, std::int32_t>;
  using Words = typename Isa::Words;
  static constexpr int kBytes = Isa::kBytesPerWord;
  static constexpr int kRows = Isa::kByteTileRows;
  static constexpr int kVectors = Isa::kByteTileVectors;
  static constexpr int kFetchedEachWord = 16;

  /// `count` bytes that lie `step` apart, spread evenly over a word.
  static std::uint32_t word_of(const std::uint8_t* bytes, std::ptrdiff_t step, int count) {
    std::uint32_t word = 0;
    for (int i = 0; i < count; ++i) word |= std::uint32_t{bytes[i * step]} << (i * 32 / kBytes);
    return Isa::encode(word);
  }

  using Quad = typename Lanes<Isa, std::uint32_t, 16>::Vector;

  /// Four words in a row, from bytes that lie side by side.
  static Quad quad_of(const std::uint8_t* bytes) {
    if constexpr (kBytes == 4) {
      return Lanes<Isa, std::uint32_t, 16>::load(bytes);
    } else {
      using Halves = typename Lanes<Isa, std::uint16_t, 16>::Vector;
      const auto narrow = Lanes<Isa, std::uint8_t, 8>::load(bytes);
      return __builtin_bit_cast(Quad, __builtin_convertvector(narrow, Halves));
    }
  }

  /// Packs whole rows in squares of four words by four lines. Returns how many words that made.
  static int pack_squares(Block<const std::uint8_t> bytes, Panel& panel) {
    using Quads = Lanes<Isa, std::uint32_t, 16>;
    if (kBytes == 1 || bytes.rows < kPanelLines) return 0;
    const int words = bytes.columns / kBytes / 4 * 4;
    for (int w = 0; w < words; w += 4) {
      for (int line = 0; line < kPanelLines; line += 4) {
        Quad q[4];
        for (int i = 0; i < 4; ++i) q[i] = quad_of(bytes.row(line + i) + w * kBytes);
        // Shuffling a pack of sixteen twice transposes it.
        for (int shuffle = 0; shuffle < 2; ++shuffle) {
          const Quad a = q[0], b = q[1], c = q[2], d = q[3];
          q[0] = __builtin_shufflevector(a, c, 0, 4, 1, 5);
          q[1] = __builtin_shufflevector(a, c, 2, 6, 3, 7);
          q[2] = __builtin_shufflevector(b, d, 0, 4, 1, 5);
          q[3] = __builtin_shufflevector(b, d, 2, 6, 3, 7);
        }
        for (int i = 0; i < 4; ++i) Quads::store(&panel.words[w + i][line], q[i]);
      }
    }
    return words;
  }

  /// Packs the words from `first` on.
  [[gnu::always_inline]] static int pack(const std::uint8_t* __restrict bytes, int lines,
                                         std::ptrdiff_t line_step, int length, std::ptrdiff_t step,
                                         int first, Panel& __restrict panel) {
    const int words = (length + kBytes - 1) / kBytes;
    const int whole = lines == kPanelLines ? length / kBytes : 0;
    for (int w = first; w < whole; ++w) {
#pragma omp simd simdlen(kPanelLines)
      for (int line = 0; line < kPanelLines; ++line) {
        panel.words[w][line] = word_of(bytes + line * line_step + w * kBytes * step, step, kBytes);
      }
    }
    for (int w = whole; w < words; ++w) {
      const int count = length - w * kBytes < kBytes ? length - w * kBytes : kBytes;
      for (int line = 0; line < kPanelLines; ++line) {
        panel.words[w][line] =
            line < lines ? word_of(bytes + line * line_step + w * kBytes * step, step, count) : 0;
      }
    }
    Isa::set_corrections(panel, words);
    return words;
  }

  static int pack_rows(Block<const std::uint8_t> bytes, Panel& panel) {
    return pack(bytes.data, bytes.rows, bytes.stride, bytes.columns, 1, pack_squares(bytes, panel),
                panel);
  }

  static int pack_columns(Block<const std::uint8_t> bytes, Panel& panel) {
    return pack(bytes.data, bytes.columns, 1, bytes.rows, bytes.stride, 0, panel);
  }

  /// One tile of the products, summed in registers over the words from `first` to `end`.
  static void add_tile(const Panel& a, const Panel* b, int row, int column, int first, int end,
                       PanelProducts& products, const char* ahead) {
    const std::uint32_t* across[kVectors];
    for (int v = 0; v < kVectors; ++v) {
      const int line = column + v * Integers::kCount;
      across[v] = &b[line / kPanelLines].words[0][line % kPanelLines];
    }
    typename Isa::Sums sums[kRows][kVectors] = {};
    for (int w = first; w < end; ++w) {
      __builtin_prefetch(ahead + w * kFetchedEachWord, 0, 2);
      Words right[kVectors];
      for (int v = 0; v < kVectors; ++v) right[v] = Isa::load_right(across[v] + w * kPanelLines);
#pragma GCC unroll 8
      for (int r = 0; r < kRows; ++r) {
        const Words left = Isa::broadcast(a.words[w][row + r]);
        for (int v = 0; v < kVectors; ++v) Isa::multiply_add(sums[r][v], left, right[v]);
      }
    }
#pragma GCC unroll 8
    for (int r = 0; r < kRows; ++r) {
      for (int v = 0; v < kVectors; ++v) {
        std::int32_t* out = &products.sums[row + r][column + v * Integers::kCount];
        const auto whole = __builtin_convertvector(sums[r][v], typename Integers::Vector);
        Integers::store(out, Integers::load(out) + whole);
      }
    }
  }

  static void multiply(const Panel& a, const Panel* b, int words, PanelProducts& products,
                       const char* ahead) {
    for (int row = 0; row < kPanelLines; ++row) {
      for (std::int32_t& sum : products.sums[row]) sum = a.corrections[row];
    }
    for (int first = 0; first < words; first += Isa::kWordsPerPass) {
      const int end = first + Isa::kWordsPerPass < words ? first + Isa::kWordsPerPass : words;
      for (int c = 0; c < kPanelsAcross * kPanelLines; c += kVectors * Integers::kCount) {
        for (int r = 0; r < kPanelLines; r += kRows) {
          const int half = r / (kPanelLines / 2);
          add_tile(a, b, r, c, first, end, products, ahead + half * kPanelWords * kFetchedEachWord);
        }
      }
    }
  }
};

}  // namespace eigenface
