find_package(Eigen3 3.4 REQUIRED NO_MODULE)

# Optimised, and apart from the tests, because Eigen's SVD crawls otherwise.
add_library(pca_oracle STATIC oracle/direct_svd.cpp)
target_link_libraries(pca_oracle PRIVATE eigenface::core Eigen3::Eigen)
target_compile_options(pca_oracle PRIVATE -O1)

eigenface_add_tests(pca_tests pca_oracle)

# Everything again on the kernels that this processor would not choose.
foreach(kernel plain avx2)
  add_test(NAME pca_tests_with_${kernel} COMMAND pca_tests --gtest_filter=-*OnRealData.*)
  set_tests_properties(pca_tests_with_${kernel} PROPERTIES ENVIRONMENT EIGENFACE_KERNEL=${kernel})
endforeach()
