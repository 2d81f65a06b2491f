find_package(Eigen3 REQUIRED NO_MODULE)
eigenface_add_tests(recognition_tests Eigen3::Eigen)
