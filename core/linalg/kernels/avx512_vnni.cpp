#include <immintrin.h>

#include "core/linalg/kernels/make_kernels.h"

namespace eigenface {
namespace {

struct Avx512Vnni {
  static constexpr int kVectorBytes = 64;
  static constexpr int kTileLong = 6;
  static constexpr int kTileShort = 4;
  using Words = __m512i;

  static __mmask16 first_lanes(int count) { return static_cast<__mmask16>((1U << count) - 1); }
  static Words load_words(const void* from, int count) {
    return _mm512_maskz_loadu_epi32(first_lanes(count), from);
  }
  static void store_words(void* to, int count, Words words) {
    _mm512_mask_storeu_epi32(to, first_lanes(count), words);
  }
  static __m512 widen(const std::uint8_t* bytes, float /*to*/) {
    return _mm512_maskz_cvtepi32_ps(0xFFFF,
                                    _mm512_maskz_cvtepu8_epi32(0xFFFF, _mm_loadu_epi8(bytes)));
  }
  static __m512d widen(const std::uint8_t* bytes, double /*to*/) {
    return _mm512_cvtepi64_pd(_mm512_maskz_cvtepu8_epi64(0xFF, _mm_loadu_si64(bytes)));
  }
  /// Stops the compiler from loading a vector again for each use.
  static auto in_register(auto vector) {
    __asm__("" : "+v"(vector));
    return vector;
  }

  // vpdpbusd multiplies unsigned bytes by signed ones, so it is given a and b - 128, and each sum
  // starts from 128 Σa.
  static constexpr int kBytesPerWord = 4;
  static constexpr int kWordsPerPass = 128;
  static constexpr int kByteTileRows = 8;
  static constexpr int kByteTileVectors = 3;
  using Sums [[gnu::vector_size(kVectorBytes)]] = std::int32_t;

  static std::uint32_t encode(std::uint32_t word) { return word; }
  static Words broadcast(std::uint32_t word) { return _mm512_set1_epi32(static_cast<int>(word)); }
  static Words load_right(const std::uint32_t* words) {
    return _mm512_load_si512(words) ^ _mm512_set1_epi8(-128);
  }
  /// In assembly because GCC 12 copies the sums to another register around the intrinsic.
  static void multiply_add(Sums& sums, Words left, Words right) {
    Sums updated = sums;
    __asm__("vpdpbusd %2, %1, %0" : "+v"(updated) : "v"(left), "v"(right));
    sums = updated;
  }
  static void set_corrections(Panel& panel, int words) {
    Sums sums = {};
    for (int w = 0; w < words; ++w) {
      multiply_add(sums, _mm512_load_si512(panel.words[w]), _mm512_set1_epi8(1));
    }
    Lanes<Avx512Vnni, std::int32_t>::store(panel.corrections, sums * 128);
  }
};

}  // namespace

constinit const Kernels avx512_vnni_kernels = make_kernels<Avx512Vnni>("avx512-vnni");

}  // namespace eigenface
