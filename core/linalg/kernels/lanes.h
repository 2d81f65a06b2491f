#pragma once

// Every template in this folder takes an `Isa`: a struct, private to one source file, that
// describes an instruction set. So no two files share an instantiation.

namespace eigenface {

/// One vector register of T.
template <typename Isa, typename T, int Bytes = Isa::kVectorBytes>
struct Lanes {
  using Vector [[gnu::vector_size(Bytes)]] = T;
  static constexpr int kCount = Bytes / sizeof(T);

  static Vector load(const void* from) {
    Vector vector;
    __builtin_memcpy(&vector, from, Bytes);
    return vector;
  }

  static void store(void* to, Vector vector) { __builtin_memcpy(to, &vector, Bytes); }

  /// Touches only `count` values, 0 to `kCount`; the other lanes are zero.
  static Vector load_first(const T* from, int count) {
    return __builtin_bit_cast(Vector, Isa::load_words(from, count * kWordsEach));
  }

  static void store_first(T* to, int count, Vector vector) {
    Isa::store_words(to, count * kWordsEach, __builtin_bit_cast(typename Isa::Words, vector));
  }

  static T sum(Vector vector) {
    if constexpr (kCount == 2) {
      return vector[0] + vector[1];
    } else {
      using Half = Lanes<Isa, T, Bytes / 2>;
      typename Half::Vector halves[2];
      __builtin_memcpy(halves, &vector, Bytes);
      return Half::sum(halves[0] + halves[1]);
    }
  }

 private:
  static constexpr int kWordsEach = sizeof(T) / 4;
};

}  // namespace eigenface
