find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
eigenface_add_tests(ui_language_tests eigenface_ui_test_support)
add_dependencies(ui_language_tests eigenface-lab)
target_compile_definitions(ui_language_tests PRIVATE
  EIGENFACE_PROGRAM_FOLDER="$<TARGET_FILE_DIR:eigenface-lab>"
  EIGENFACE_TRANSLATIONS="${PROJECT_SOURCE_DIR}/resources/translations"
  EIGENFACE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
