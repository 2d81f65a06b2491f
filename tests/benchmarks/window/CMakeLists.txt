if(EIGENFACE_BUILD_WINDOW)
  add_executable(window_benchmark)
  eigenface_add_folders(window_benchmark .)
  target_link_libraries(window_benchmark PRIVATE eigenface_ui)
  set_target_properties(window_benchmark PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmark-bin)
endif()
