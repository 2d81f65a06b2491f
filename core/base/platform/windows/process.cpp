#include "core/base/platform/process.h"

#include <clocale>

#include "core/base/platform/windows/win32.h"
// It needs windows.h before it.
#include <shellapi.h>

namespace eigenface {

// The arguments of `main` are in the system's code page, which loses most of Unicode.
std::vector<std::string> start_program(int /*argc*/, char** /*argv*/) {
  std::setlocale(LC_CTYPE, ".UTF-8");
  SetConsoleOutputCP(CP_UTF8);
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 0; i < count; ++i) arguments.push_back(win32::to_utf8(wide[i]));
  LocalFree(wide);
  return arguments;
}

std::filesystem::path program_path() {
  constexpr DWORD kLongestPath = 32768;
  std::wstring name(kLongestPath, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), kLongestPath));
  return name;
}

bool errors_go_to_terminal() {
  const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(errors, &mode) &&
         SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

ThreadSetting use_utf8_locale() {
  const int sharing = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
  const std::string before = std::setlocale(LC_CTYPE, nullptr);
  std::setlocale(LC_CTYPE, ".UTF-8");
  return ThreadSetting([sharing, before] {
    std::setlocale(LC_CTYPE, before.c_str());
    _configthreadlocale(sharing);
  });
}

// Windows has no such limit.
ThreadSetting survive_file_size_limit() { return ThreadSetting(); }

}  // namespace eigenface
