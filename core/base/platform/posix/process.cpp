#include "core/base/platform/process.h"

#include <unistd.h>

#include <clocale>
#include <csignal>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace eigenface {

std::vector<std::string> start_program(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);
  return {argv, argv + argc};
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) == 1; }

std::shared_ptr<void> use_utf8_locale() {
#ifdef __APPLE__
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
#else
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
#endif
  return {nullptr, [before = uselocale(utf8)](void*) { uselocale(before); }};
}

}  // namespace eigenface
