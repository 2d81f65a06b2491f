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
  static constexpr int kColumns = kVectors * Integers::kCount;
  static constexpr int kWordsAtOnce = 4;
  /// Of the panels ahead, so that they have come when all tiles are done.
  static constexpr int kFetchedEachWord = 4 * kRows * kColumns / kLinesDown;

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
  static int pack_squares(ByteBlock bytes, Panel& panel) {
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

  /// Packs the words from `first` on, given `byte_at(line, position)`.
  [[gnu::always_inline]] static int pack(auto byte_at, int lines, int length, int first,
                                         Panel& __restrict panel) {
    const auto word_of = [&](int line, int w, int count) {
      std::uint32_t word = 0;
      for (int i = 0; i < count; ++i)
        word |= std::uint32_t{byte_at(line, w * kBytes + i)} << (i * 32 / kBytes);
      return Isa::encode(word);
    };
    const int words = ((length - 1) / kBytes / kWordsAtOnce + 1) * kWordsAtOnce;
    const int whole = lines == kPanelLines ? length / kBytes : 0;
    for (int w = first; w < whole; ++w) {
#pragma omp simd simdlen(kPanelLines)
      for (int line = 0; line < kPanelLines; ++line)
        panel.words[w][line] = word_of(line, w, kBytes);
    }
    for (int w = whole; w < words; ++w) {
      const int count = length - w * kBytes < kBytes ? length - w * kBytes : kBytes;
      for (int line = 0; line < kPanelLines; ++line) {
        panel.words[w][line] = line < lines ? word_of(line, w, count) : 0;
      }
    }
    Isa::set_corrections(panel, words);
    return words;
  }

  static int pack_rows(ByteBlock bytes, Panel& panel) {
    return pack([bytes](int line, int at) { return bytes.row(line)[at]; }, bytes.rows,
                bytes.columns, pack_squares(bytes, panel), panel);
  }

  static int pack_columns(ByteBlock bytes, Panel& panel) {
    return pack([bytes](int line, int at) { return bytes.row(at)[line]; }, bytes.columns,
                bytes.rows, 0, panel);
  }

  /// One tile of the products, summed in registers.
  static void add_tile(const std::uint32_t* left, const Words (*right)[kVectors], int words,
                       std::int32_t* sums_out, const char* ahead) {
    typename Isa::Sums sums[kRows][kVectors] = {};
    for (int first = 0; first < words; first += kWordsAtOnce) {
      __builtin_prefetch(ahead + first * kFetchedEachWord, 0, 2);
#pragma GCC unroll 4
      for (int i = 0; i < kWordsAtOnce; ++i) {
        const int w = first + i;
#pragma GCC unroll 8
        for (int r = 0; r < kRows; ++r) {
          const Words word = Isa::broadcast(left[w * kPanelLines + r]);
          for (int v = 0; v < kVectors; ++v) Isa::multiply_add(sums[r][v], word, right[w][v]);
        }
      }
    }
#pragma GCC unroll 8
    for (int r = 0; r < kRows; ++r) {
      for (int v = 0; v < kVectors; ++v) {
        std::int32_t* out = sums_out + r * kLinesAcross + v * Integers::kCount;
        const auto whole = __builtin_convertvector(sums[r][v], typename Integers::Vector);
        Integers::store(out, Integers::load(out) + whole);
      }
    }
  }

  static void multiply(const Panel* down, int lines, const Panel* across, int words,
                       PanelProducts& products, const Panel* ahead) {
    for (int r = 0; r < (lines + kRows - 1) / kRows * kRows; ++r) {
      const std::int32_t start = down[r / kPanelLines].corrections[r % kPanelLines];
      for (std::int32_t& sum : products.sums[r]) sum = start;
    }
    const char* fetched = reinterpret_cast<const char*>(ahead);
    // A piece of the right side, in the form that the instructions take, stays in the nearest cache
    // while all the lines pass it.
    Words right[Isa::kWordsPerPass][kVectors];
    for (int first = 0; first < words; first += Isa::kWordsPerPass) {
      const int count = words - first < Isa::kWordsPerPass ? words - first : Isa::kWordsPerPass;
      for (int c = 0; c < kLinesAcross; c += kColumns) {
        for (int w = 0; w < count; ++w) {
          for (int v = 0; v < kVectors; ++v) {
            const int line = c + v * Integers::kCount;
            const Panel& panel = across[line / kPanelLines];
            right[w][v] = Isa::load_right(&panel.words[first + w][line % kPanelLines]);
          }
        }
        for (int r = 0; r < lines; r += kRows, fetched += count * kFetchedEachWord) {
          add_tile(&down[r / kPanelLines].words[first][r % kPanelLines], right, count,
                   &products.sums[r][c], fetched);
        }
      }
    }
  }
};

}  // namespace eigenface
