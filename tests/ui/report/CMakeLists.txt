eigenface_add_tests(ui_report_tests eigenface_ui_test_support $<LINK_ONLY:eigenface_lab_commands>)
add_dependencies(ui_report_tests eigenface-lab eigenface)
target_compile_definitions(ui_report_tests PRIVATE
  EIGENFACE_PROGRAM_FOLDER="$<TARGET_FILE_DIR:eigenface-lab>")
