#pragma once

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

namespace eigenface::win32 {

/// The last error, unless the call that returned `succeeded` did.
inline std::error_code outcome_of(bool succeeded) {
  return {succeeded ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}

inline std::string to_utf8(std::wstring_view wide) {
  const auto length = static_cast<int>(wide.size());
  std::string text(3 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, text.data(), 3 * length, nullptr,
                                  nullptr));
  return text;
}

/// Opens a file or folder, not what it links to, and leaves others free to do anything with it.
inline HANDLE open_shared(const wchar_t* path, DWORD access, DWORD creation = OPEN_EXISTING) {
  return CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                     creation, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
}

}  // namespace eigenface::win32
