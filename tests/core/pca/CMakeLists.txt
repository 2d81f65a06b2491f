find_package(Eigen3 REQUIRED NO_MODULE)

# Optimised, and apart from the tests, because Eigen's SVD crawls otherwise.
add_library(pca_oracle STATIC oracle/direct_svd.cpp)
target_link_libraries(pca_oracle PRIVATE eigenface::core Eigen3::Eigen)
target_compile_options(pca_oracle PRIVATE -O1 -fno-sanitize=all)

eigenface_add_tests(pca_tests pca_oracle)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  add_library(pca_spelled_out_vnni STATIC x86/spelled_out_vnni.cpp)
  target_link_libraries(pca_spelled_out_vnni PRIVATE eigenface::core)
  target_compile_options(pca_spelled_out_vnni PRIVATE -O1 -mavx2 -fopenmp-simd)
  target_link_libraries(pca_tests PRIVATE pca_spelled_out_vnni)
endif()

find_program(ARM_COMPILER aarch64-linux-gnu-g++)
find_program(ARM_EMULATOR qemu-aarch64)
if(ARM_COMPILER AND ARM_EMULATOR AND NOT EIGENFACE_SANITIZERS)
  add_test(NAME neon_kernel_under_qemu COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/arm/check-neon)
endif()

# Everything again on the kernels that this processor would not choose. Under a sanitizer, these
# suites are enough to reach the loops that EachKernel does not.
set(suites -*OnRealData.*)
if(EIGENFACE_SANITIZERS)
  set(suites DenseSolver.*:Workspace.*:Basis.*)
endif()
foreach(kernel plain avx2)
  add_test(NAME pca_tests_with_${kernel} COMMAND pca_tests --gtest_filter=${suites})
  set_tests_properties(pca_tests_with_${kernel} PROPERTIES ENVIRONMENT EIGENFACE_KERNEL=${kernel})
endforeach()
