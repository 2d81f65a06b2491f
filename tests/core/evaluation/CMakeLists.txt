find_package(OpenCV REQUIRED COMPONENTS core face)
eigenface_add_tests(evaluation_tests opencv_face)
