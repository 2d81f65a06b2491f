#include "core/base/platform/memory_size.h"

#include <mach/mach.h>
#include <sys/sysctl.h>

#include <cstdint>

namespace eigenface {

double installed_memory() {
  std::uint64_t bytes = 0;
  std::size_t size = sizeof bytes;
  sysctlbyname("hw.memsize", &bytes, &size, nullptr, 0);
  return static_cast<double>(bytes);
}

double available_memory(const std::filesystem::path& /*root*/) {
  static const host_t host = mach_host_self();
  vm_statistics64_data_t pages{};
  mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
  if (host_statistics64(host, HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&pages), &count) !=
      KERN_SUCCESS) {
    return installed_memory();
  }
  // The system gives up inactive pages on demand.
  return (static_cast<double>(pages.free_count) + pages.inactive_count) *
         static_cast<double>(vm_kernel_page_size);
}

}  // namespace eigenface
