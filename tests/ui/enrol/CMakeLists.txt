find_package(OpenCV 4.6 REQUIRED COMPONENTS core videoio)
eigenface_add_tests(ui_enrol_tests eigenface_ui_test_support opencv_core opencv_videoio)
