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

ThreadSetting use_utf8_locale() {
#ifdef __APPLE__
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
#else
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
#endif
  return ThreadSetting([before = uselocale(utf8)] { uselocale(before); });
}

ThreadSetting survive_file_size_limit() {
  sigset_t blocked{};
  sigset_t before{};
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGXFSZ);
  pthread_sigmask(SIG_BLOCK, &blocked, &before);
  return ThreadSetting([blocked, before] {
    sigset_t pending{};
    int taken = 0;
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGXFSZ)) sigwait(&blocked, &taken);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
  });
}

}  // namespace eigenface
