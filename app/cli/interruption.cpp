#include "app/cli/interruption.h"

#include <semaphore.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace eigenface::cli {
namespace {

// A signal handler may not request a stop itself, but it may wake a thread that does.
sem_t signalled;
std::atomic<int> last_signal = SIGINT;

void on_signal(int number) {
  last_signal = number;
  sem_post(&signalled);
}

}  // namespace

Interruption::Interruption() {
  sem_init(&signalled, 0, 0);
  listener_ = std::jthread([this] {
    while (sem_wait(&signalled) != 0) continue;
    stop_.request_stop();
  });
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

Interruption::~Interruption() { sem_post(&signalled); }

void Interruption::end_program() const {
  std::raise(last_signal);
  std::abort();
}

}  // namespace eigenface::cli
