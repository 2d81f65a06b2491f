eigenface_add_folders(eigenface_core ../linalg solvers)

# One file for each instruction set, each compiled alone with its own flags. They are optimised in
# every build, because vector code is unusably slow otherwise.
function(eigenface_add_kernels file)
  target_sources(eigenface_core PRIVATE ${file})
  set(options -O3 -fopenmp-simd -ffp-contract=fast ${ARGN})
  set_source_files_properties(${file} TARGET_DIRECTORY eigenface_core PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "${options}")
endfunction()

target_sources(eigenface_core PRIVATE kernels/kernels.cpp)
eigenface_add_kernels(kernels/plain.cpp)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  eigenface_add_kernels(kernels/avx2.cpp -mavx2 -mfma)
  eigenface_add_kernels(kernels/avx_vnni.cpp -mavx2)
  eigenface_add_kernels(kernels/avx512_vnni.cpp
    -mfma -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vnni)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
  eigenface_add_kernels(kernels/neon_dot.cpp -march=armv8.2-a+dotprod)
endif()
