if(EIGENFACE_BUILD_WINDOW)
  find_package(OpenCV REQUIRED COMPONENTS core videoio)
  add_executable(live_benchmark live_benchmark.cpp)
  target_link_libraries(live_benchmark PRIVATE eigenface_ui opencv_core opencv_videoio)
  set_target_properties(live_benchmark PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmark-bin)
endif()
