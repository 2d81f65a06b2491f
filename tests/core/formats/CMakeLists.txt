find_package(OpenCV REQUIRED COMPONENTS core imgcodecs)
find_package(GIF REQUIRED)
eigenface_add_tests(formats_tests opencv_core opencv_imgcodecs GIF::GIF PkgConfig::Codecs)
