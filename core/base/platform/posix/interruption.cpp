#include "core/base/platform/interruption.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <tuple>

namespace eigenface {
namespace {

// A signal handler may not request a stop itself, but it may wake a thread that does. It does so
// through a pipe, because macOS has no unnamed semaphores.
std::array<int, 2> wake_up;
std::atomic<int> last_signal = SIGINT;

void on_signal(int number) {
  last_signal = number;
  std::ignore = write(wake_up[1], "!", 1);
}

}  // namespace

std::stop_token catch_interruption() {
  if (pipe(wake_up.data()) != 0) return {};
  const std::stop_source stop;
  std::thread([stop = stop]() mutable {
    if (char byte = 0; read(wake_up[0], &byte, 1) == 1) stop.request_stop();
  }).detach();
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
  return stop.get_token();
}

void end_as_interrupted() {
  std::raise(last_signal);
  std::abort();
}

}  // namespace eigenface
