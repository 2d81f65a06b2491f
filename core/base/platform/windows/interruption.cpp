#include "core/base/platform/interruption.h"

#include "core/base/platform/windows/win32.h"

namespace eigenface {
namespace {

std::stop_source interruption;

/// Windows calls it on a thread of its own, and ends the program if it returns false.
BOOL WINAPI on_console_event(DWORD /*event*/) { return interruption.request_stop(); }

}  // namespace

std::stop_token catch_interruption() {
  SetConsoleCtrlHandler(on_console_event, TRUE);
  return interruption.get_token();
}

void end_as_interrupted() { ExitProcess(STATUS_CONTROL_C_EXIT); }

}  // namespace eigenface
