find_package(OpenCV REQUIRED COMPONENTS core face)

eigenface_add_tests(exchange_tests opencv_core opencv_face)
