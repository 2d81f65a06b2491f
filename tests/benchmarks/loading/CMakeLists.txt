if(EIGENFACE_USE_MATIO AND TARGET PkgConfig::Matio)
  add_executable(loading_benchmark loading_benchmark.cpp)
  target_link_libraries(loading_benchmark PRIVATE eigenface::core PkgConfig::Matio)
  set_target_properties(loading_benchmark PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmark-bin)
endif()
