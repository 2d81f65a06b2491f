find_package(OpenCV REQUIRED COMPONENTS core imgcodecs)
find_package(GIF REQUIRED)
eigenface_add_tests(formats_tests opencv_core opencv_imgcodecs GIF::GIF PkgConfig::Codecs)
target_compile_definitions(formats_tests PRIVATE SAMPLE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
