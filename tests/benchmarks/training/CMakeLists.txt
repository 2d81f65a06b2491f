find_package(OpenCV REQUIRED COMPONENTS core face)

# The programs that compare.py runs. They are separate so that each one's memory is its own.
foreach(program write_pixels time_fit time_decompose time_opencv time_gram)
  add_executable(training_${program} ${program}.cpp)
  target_link_libraries(training_${program} PRIVATE eigenface::core)
  set_target_properties(training_${program} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmark-bin)
endforeach()
target_link_libraries(training_time_opencv PRIVATE opencv_core opencv_face)
