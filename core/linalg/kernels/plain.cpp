#include "core/linalg/kernels/make_kernels.h"

namespace eigenface {
namespace {

/// No intrinsics: the compiler maps these 16-byte vectors to SSE2, NEON or scalar code.
struct Plain {
  static constexpr int kVectorBytes = 16;
  static constexpr int kTileLong = 6;
  static constexpr int kTileShort = 2;
  using Words [[gnu::vector_size(kVectorBytes)]] = float;

  static Words load_words(const void* from, int count) {
    Words words = {};
    if (count > 0) __builtin_memcpy(&words, from, count * sizeof(float));
    return words;
  }
  static void store_words(void* to, int count, Words words) {
    if (count > 0) __builtin_memcpy(to, &words, count * sizeof(float));
  }
  static Words widen(const std::uint8_t* bytes, float /*to*/) {
    using Integers [[gnu::vector_size(kVectorBytes)]] = std::int32_t;
    return __builtin_convertvector((Integers{bytes[0], bytes[1], bytes[2], bytes[3]}), Words);
  }
  static auto widen(const std::uint8_t* bytes, double /*to*/) {
    using Doubles [[gnu::vector_size(kVectorBytes)]] = double;
    return Doubles{static_cast<double>(bytes[0]), static_cast<double>(bytes[1])};
  }
  static auto in_register(auto vector) { return vector; }

  // Every processor multiplies floats quickly, and they are exact up to 2²⁴ > 255² x 256.
  static constexpr int kBytesPerWord = 1;
  static constexpr int kWordsPerPass = 256;
  static constexpr int kByteTileRows = 4;
  static constexpr int kByteTileVectors = 2;
  using Sums = Words;

  static std::uint32_t encode(std::uint32_t byte) {
    return __builtin_bit_cast(std::uint32_t, static_cast<float>(static_cast<int>(byte)));
  }
  static Words broadcast(std::uint32_t word) {
    const auto value = __builtin_bit_cast(float, word);
    return Words{value, value, value, value};
  }
  static Words load_right(const std::uint32_t* words) { return load_words(words, 4); }
  static void multiply_add(Sums& sums, Words left, Words right) { sums += left * right; }
  static void set_corrections(Panel& /*panel*/, int /*words*/) {}
};

}  // namespace

constinit const Kernels plain_kernels = make_kernels<Plain>("plain");

}  // namespace eigenface
