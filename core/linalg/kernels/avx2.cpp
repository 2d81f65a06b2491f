#include <immintrin.h>

#include "core/linalg/kernels/make_kernels.h"

namespace eigenface {
namespace {

struct Avx2 {
  static constexpr int kVectorBytes = 32;
  static constexpr int kTileLong = 6;
  static constexpr int kTileShort = 2;
  using Words = __m256i;

  static Words first_lanes(int count) {
    return _mm256_cmpgt_epi32(_mm256_set1_epi32(count), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
  }
  static Words load_words(const void* from, int count) {
    return _mm256_maskload_epi32(static_cast<const int*>(from), first_lanes(count));
  }
  static void store_words(void* to, int count, Words words) {
    _mm256_maskstore_epi32(static_cast<int*>(to), first_lanes(count), words);
  }
  static __m256 widen(const std::uint8_t* bytes, float /*to*/) {
    return _mm256_cvtepi32_ps(_mm256_cvtepu8_epi32(_mm_loadu_si64(bytes)));
  }
  static __m256d widen(const std::uint8_t* bytes, double /*to*/) {
    return _mm256_cvtepi32_pd(_mm_cvtepu8_epi32(_mm_loadu_si32(bytes)));
  }
  /// Stops the compiler from loading a vector again for each use.
  static auto in_register(auto vector) {
    __asm__("" : "+x"(vector));
    return vector;
  }

  // Bytes are widened to 16 bits, because vpmaddubsw would saturate on bright pixels.
  static constexpr int kBytesPerWord = 2;
  static constexpr int kWordsPerPass = 128;
  static constexpr int kByteTileRows = 4;
  static constexpr int kByteTileVectors = 3;
  using Sums [[gnu::vector_size(kVectorBytes)]] = std::int32_t;

  static std::uint32_t encode(std::uint32_t word) { return word; }
  static Words broadcast(std::uint32_t word) { return _mm256_set1_epi32(static_cast<int>(word)); }
  static Words load_right(const std::uint32_t* words) {
    return _mm256_load_si256(reinterpret_cast<const Words*>(words));
  }
  static void multiply_add(Sums& sums, Words left, Words right) {
    sums = in_register(sums + __builtin_bit_cast(Sums, _mm256_madd_epi16(left, right)));
  }
  static void set_corrections(Panel& /*panel*/, int /*words*/) {}
};

}  // namespace

constinit const Kernels avx2_kernels = make_kernels<Avx2>("avx2");

}  // namespace eigenface
