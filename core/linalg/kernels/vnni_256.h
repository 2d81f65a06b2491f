#pragma once

#include <immintrin.h>

#include "core/linalg/kernels/byte_loops.h"

namespace eigenface {

/// Byte products by vpdpbusd on 256 bits. `Instruction::add_dots` is that one instruction, so that
/// a test can spell it out on a processor that lacks it.
///
/// It multiplies unsigned bytes by signed ones, so it is given a and b - 128, and each sum starts
/// from 128 Σa.
template <typename Instruction>
struct Vnni256 {
  static constexpr int kVectorBytes = 32;
  static constexpr int kBytesPerWord = 4;
  static constexpr int kWordsPerPass = 128;
  static constexpr int kByteTileRows = 4;
  static constexpr int kByteTileVectors = 3;
  using Words = __m256i;
  using Sums = typename Instruction::Sums;

  static std::uint32_t encode(std::uint32_t word) { return word; }
  static Words broadcast(std::uint32_t word) { return _mm256_set1_epi32(static_cast<int>(word)); }
  static Words load(const std::uint32_t* words) {
    return _mm256_load_si256(reinterpret_cast<const Words*>(words));
  }
  static Words load_right(const std::uint32_t* words) {
    return load(words) ^ _mm256_set1_epi8(-128);
  }
  static void multiply_add(Sums& sums, Words left, Words right) {
    sums = Instruction::add_dots(sums, left, right);
  }
  static void set_corrections(Panel& panel, int words) {
    using Integers = Lanes<Vnni256, std::int32_t>;
    for (int line = 0; line < kPanelLines; line += Integers::kCount) {
      Sums sums = {};
      for (int w = 0; w < words; ++w)
        multiply_add(sums, load(&panel.words[w][line]), _mm256_set1_epi8(1));
      Integers::store(panel.corrections + line, sums * 128);
    }
  }
};

}  // namespace eigenface
