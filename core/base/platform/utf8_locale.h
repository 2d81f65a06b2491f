#pragma once

#include <clocale>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace eigenface {

/// While it lives, C libraries on this thread take the system's text to be UTF-8.
class Utf8Locale {
 public:
  Utf8Locale() : previous_(uselocale(utf8())) {}
  ~Utf8Locale() { uselocale(previous_); }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;

 private:
  static locale_t utf8() {
#ifdef __APPLE__
    static const locale_t locale = newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
#else
    static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
#endif
    return locale;
  }

  locale_t previous_;
};

}  // namespace eigenface
