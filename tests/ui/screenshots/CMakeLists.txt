# Not a test: `cmake --build build --target screenshots` redraws the manual's pictures.
add_executable(take_screenshots)
eigenface_add_folders(take_screenshots .)
target_link_libraries(take_screenshots PRIVATE eigenface_ui_test_support GTest::gmock_main)
target_precompile_headers(take_screenshots REUSE_FROM ${precompiled_by})
target_compile_definitions(take_screenshots PRIVATE
  EIGENFACE_IMAGE_FOLDER="${PROJECT_SOURCE_DIR}/docs/images")
set_target_properties(take_screenshots PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_custom_target(screenshots take_screenshots)
