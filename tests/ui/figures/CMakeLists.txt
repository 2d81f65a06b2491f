eigenface_add_tests(ui_figures_tests eigenface_ui_test_support)
add_dependencies(ui_figures_tests eigenface-lab)
target_compile_definitions(ui_figures_tests PRIVATE
  EIGENFACE_PROGRAM_FOLDER="$<TARGET_FILE_DIR:eigenface-lab>")
