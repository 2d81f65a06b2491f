find_package(OpenCV REQUIRED COMPONENTS core face)
find_package(fmt REQUIRED)

add_executable(recognition_benchmark)
eigenface_add_folders(recognition_benchmark .)
target_link_libraries(recognition_benchmark PRIVATE eigenface_test_support opencv_face fmt::fmt)
target_compile_options(recognition_benchmark PRIVATE -O1)
set_target_properties(recognition_benchmark PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmark-bin)
