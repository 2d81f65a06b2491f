if(EIGENFACE_BUILD_WINDOW)
  add_executable(window_benchmark main.cpp)
  target_link_libraries(window_benchmark PRIVATE eigenface_ui)
  target_compile_options(window_benchmark PRIVATE -O1)
  set_target_properties(window_benchmark PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmark-bin)
endif()
